// Where a connection comes from, as limits and bans count it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace linefall::net {

struct Origin {
  // An IPv4 number, or an IPv6 network such as "2001:db8::/64": one home has all of that to itself.
  std::string name;
  bool is_loopback = false;
  bool is_trusted_proxy = false;

  // From the limits for each address, since it may stand for many people.
  bool is_exempt() const { return is_loopback || is_trusted_proxy; }
};

// From an IP number or an origin's name, however it is spelled. Nothing for any other text.
std::optional<Origin> origin_of(std::string_view text);

}  // namespace linefall::net
