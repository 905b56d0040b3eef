#include "common/net/datagram_socket.hpp"

#include <array>
#include <asio/ip/udp.hpp>

#include "common/net/asio.hpp"

namespace linefall::net {
namespace {

using Udp = asio::ip::udp;

Udp::endpoint udp_endpoint_of(const Address& address) {
  return {asio::ip::make_address_v4(address.host), address.port};
}

Address address_of(const Udp::endpoint& endpoint) {
  return {endpoint.address().to_string(), endpoint.port()};
}

}  // namespace

struct DatagramSocket::Socket {
  asio::basic_datagram_socket<Udp, Executor> udp;
  Udp::endpoint sender;
  std::array<char, max_datagram_bytes> buffer{};
};

DatagramSocket::DatagramSocket(EventLoop& loop, const Address& address, Handler handler)
    : handler_(std::move(handler)) {
  try {
    socket_ = std::make_unique<Socket>(Socket{.udp = {loop.context().get_executor(), Udp::v4()}});
    // With port 0 the system could otherwise hand out a port that another sharer has.
    socket_->udp.set_option(asio::socket_base::reuse_address(address.port != 0));
    socket_->udp.set_option(asio::socket_base::broadcast(true));
    socket_->udp.non_blocking(true);
    socket_->udp.bind(udp_endpoint_of(address));
    address_ = address_of(socket_->udp.local_endpoint());
  } catch (const std::system_error& error) {
    throw std::runtime_error("cannot use UDP on " + to_string(address) + ": " +
                             error.code().message());
  }
  loop.post([this] { receive(); });
}

DatagramSocket::~DatagramSocket() = default;

void DatagramSocket::send(const Address& to, std::string_view bytes) {
  std::error_code lost;
  static_cast<void>(socket_->udp.send_to(asio::buffer(bytes), udp_endpoint_of(to), 0, lost));
}

void DatagramSocket::receive() {
  socket_->udp.async_receive_from(asio::buffer(socket_->buffer), socket_->sender,
                                  [this](std::error_code error, std::size_t size) {
                                    if (error == asio::error::operation_aborted) return;
                                    const std::string bytes(socket_->buffer.data(), size);
                                    const Address from = address_of(socket_->sender);
                                    receive();  // First, so that a handler which throws does not
                                                // leave the socket without a read.
                                    if (!error) handler_(*this, from, bytes);
                                  });
}

}  // namespace linefall::net
