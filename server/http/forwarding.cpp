#include "server/http/forwarding.hpp"

#include "common/net/address.hpp"
#include "common/rules/words.hpp"
#include "server/http/http_syntax.hpp"

namespace linefall::server {
namespace {

// Some proxies add the port.
std::optional<std::string> number_in(const std::string& hop) {
  try {
    const std::string host = net::parse_address(hop, 0).host;
    return net::origin_of(host) ? std::optional(host) : std::nullopt;
  } catch (const net::AddressError&) {
    return std::nullopt;
  }
}

}  // namespace

void identify_client(HttpRequest& request, const std::string& peer_number,
                     const net::Networks& trusted_proxies) {
  std::vector<std::string> hops = header_items(request.header("x-forwarded-for"));
  request.client_number = peer_number;
  if (trusted_proxies.contains(peer_number)) {
    const std::vector<std::string> schemes = header_items(request.header("x-forwarded-proto"));
    if (!schemes.empty()) request.is_encrypted = lower_case(schemes.front()) == "https";
  }
  // Each proxy adds its client at the end, so all before the last stranger is that stranger's word.
  for (; !hops.empty() && trusted_proxies.contains(request.client_number); hops.pop_back()) {
    const std::optional<std::string> number = number_in(hops.back());
    if (!number) break;
    request.client_number = *number;
  }
  request.client = net::origin_of(request.client_number).value();
  request.client.is_trusted_proxy = trusted_proxies.contains(request.client_number);
}

}  // namespace linefall::server
