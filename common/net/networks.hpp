// A list of IP numbers and networks, such as the proxies that a server trusts.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace linefall::net {

class Networks {
 public:
  // "10.0.0.1", "10.0.0.0/8" or "fd00::/8". Throws std::invalid_argument.
  void add(const std::string& text);
  // False for what is no IP number.
  bool contains(std::string_view number) const;
  std::vector<std::string> texts() const;

 private:
  struct Network {
    std::string text;
    std::array<unsigned char, 16> bytes;  // IPv4 is mapped into IPv6.
    int prefix_bits;
  };

  std::vector<Network> networks_;
};

}  // namespace linefall::net
