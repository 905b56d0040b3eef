#include <winsock2.h>
#include <ws2tcpip.h>
// It needs those two.
#include <iphlpapi.h>

#include <array>

#include "common/net/local_network.hpp"
#include "common/system/windows.hpp"

namespace linefall::net {
namespace {

// The first is the head of a linked list, which lies in the rest. Empty if there is no adapter.
std::vector<IP_ADAPTER_ADDRESSES> list_adapters() {
  constexpr ULONG flags =
      GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  std::vector<IP_ADAPTER_ADDRESSES> space;
  ULONG bytes = 16 * 1024;
  ULONG error = ERROR_BUFFER_OVERFLOW;
  while (error == ERROR_BUFFER_OVERFLOW) {
    space.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    error = GetAdaptersAddresses(AF_INET, flags, nullptr, space.data(), &bytes);
  }
  if (error == ERROR_NO_DATA) return {};
  if (error != ERROR_SUCCESS)
    throw std::system_error(windows::error_of(error), "cannot list the networks");
  return space;
}

bool can_broadcast(const IP_ADAPTER_ADDRESSES& adapter) {
  return adapter.OperStatus == IfOperStatusUp && adapter.IfType != IF_TYPE_SOFTWARE_LOOPBACK &&
         adapter.IfType != IF_TYPE_TUNNEL && adapter.IfType != IF_TYPE_PPP;
}

}  // namespace

std::vector<std::string> own_lan_hosts() {
  const std::vector<IP_ADAPTER_ADDRESSES> adapters = list_adapters();
  std::vector<std::string> hosts;
  if (adapters.empty()) return hosts;
  for (const auto* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
    if (!can_broadcast(*adapter)) continue;
    for (const auto* own = adapter->FirstUnicastAddress; own != nullptr; own = own->Next) {
      const auto* const address = reinterpret_cast<const sockaddr_in*>(own->Address.lpSockaddr);
      std::array<char, INET_ADDRSTRLEN> text{};
      hosts.emplace_back(inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size()));
    }
  }
  return hosts;
}

}  // namespace linefall::net
