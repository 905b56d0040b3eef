#include "common/net/local_network.hpp"

#include <algorithm>
#include <array>
#include <asio/ip/network_v4.hpp>

#include "common/net/asio.hpp"

namespace linefall::net {

bool is_lan_host(const std::string& number) {
  // 100.64.0.0/10 is what carriers and VPN overlays hand out.
  constexpr std::array ranges{"10.0.0.0/8",     "172.16.0.0/12", "192.168.0.0/16",
                              "169.254.0.0/16", "100.64.0.0/10", "127.0.0.0/8"};
  const asio::ip::network_v4 host(asio::ip::make_address_v4(number), 32);
  return std::ranges::any_of(ranges, [&](const char* range) {
    return host.is_subnet_of(asio::ip::make_network_v4(range));
  });
}

}  // namespace linefall::net
