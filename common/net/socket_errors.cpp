#include "common/net/socket_errors.hpp"

#include "common/net/asio.hpp"

namespace linefall::net {

Message socket_error_message(std::error_code error) {
  using namespace asio::error;
  if (error == eof) return Message("net.hung_up", "the other end hung up");
  if (error == connection_refused) return Message("net.refused", "Connection refused");
  if (error == connection_reset) return Message("net.reset", "Connection reset by peer");
  if (error == network_unreachable) return Message("net.unreachable", "Network is unreachable");
  if (error == address_in_use) return Message("net.address_in_use", "Address already in use");
  if (error == host_not_found) return Message("net.no_such_host", "Host not found (authoritative)");
  return Message(error.message());
}

}  // namespace linefall::net
