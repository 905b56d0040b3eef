// A network address, parsed from HOST[:PORT].
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/text/message.hpp"

namespace linefall::net {

class AddressError : public InputError {
 public:
  using Translatable::Translatable;
};

struct Address {
  std::string host;  // A name or a number, in lower case and without brackets.
  std::uint16_t port = 0;

  friend bool operator==(const Address&, const Address&) = default;
};

// An IPv6 number needs brackets only if a port follows: "[::1]:7450". Throws AddressError.
Address parse_address(std::string_view text, std::uint16_t default_port);

std::string to_string(const Address& address);
// Without the port, if it is the usual one.
std::string to_short_string(const Address& address, std::uint16_t default_port);

}  // namespace linefall::net
