#include <ifaddrs.h>
#include <net/if.h>

#include <cstring>

#include "common/net/asio.hpp"
#include "common/net/local_network.hpp"

namespace linefall::net {

std::vector<std::string> own_lan_hosts() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot list the networks");
  }
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
  constexpr unsigned wanted = IFF_RUNNING | IFF_BROADCAST;
  std::vector<std::string> hosts;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if ((entry->ifa_flags & wanted) != wanted) continue;
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    asio::ip::tcp::endpoint endpoint;
    std::memcpy(endpoint.data(), entry->ifa_addr, sizeof(sockaddr_in));
    hosts.push_back(endpoint.address().to_string());
  }
  return hosts;
}

}  // namespace linefall::net
