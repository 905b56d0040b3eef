#include "common/net/address.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "common/rules/words.hpp"

namespace linefall::net {
namespace {

constexpr std::size_t max_host_bytes = 253;
constexpr std::string_view host_letters = "abcdefghijklmnopqrstuvwxyz0123456789.-_:%";

std::string_view without_outer_spaces(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::optional<std::uint16_t> port_from(std::string_view digits) {
  std::uint16_t port = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), port);
  if (error != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
  return port;
}

}  // namespace

Address parse_address(std::string_view text, std::uint16_t default_port) {
  text = without_outer_spaces(text);
  const auto refusal = [&](const Message& cause) {
    return AddressError("address.invalid", "{} is not HOST or HOST:PORT: {}", quoted_word(text),
                        cause);
  };
  if (text.find('/') != std::string_view::npos)
    throw refusal(Message("address.has_path", "leave out any scheme and path"));

  std::string_view host = text;
  std::string_view after_host;
  if (text.starts_with('[')) {
    const std::size_t bracket = text.find(']');
    if (bracket == std::string_view::npos)
      throw refusal(Message("address.no_bracket", "the ] is missing"));
    host = text.substr(1, bracket - 1);
    after_host = text.substr(bracket + 1);
  } else if (std::ranges::count(text, ':') == 1) {
    host = text.substr(0, text.find(':'));
    after_host = text.substr(host.size());
  }

  Address address{lower_case(host), default_port};
  if (host.empty()) throw refusal(Message("address.no_host", "the host is missing"));
  if (host.size() > max_host_bytes)
    throw refusal(Message("address.too_long", "the host is too long"));
  if (address.host.find_first_not_of(host_letters) != std::string::npos) {
    throw refusal(
        Message("address.bad_letter", "a host has only ASCII letters, digits, dots and dashes"));
  }
  // Else two addresses that ran together would be taken for a name, and looked up.
  const auto first_colon = address.host.find(':');
  if (first_colon != std::string::npos && address.host.find('.') < first_colon) {
    throw refusal(Message("address.two_ports", "it has more than one port"));
  }
  if (!after_host.empty()) {
    const auto port = after_host.starts_with(':') ? port_from(after_host.substr(1)) : std::nullopt;
    if (!port) throw refusal(Message("address.bad_port", "the port must be a number up to 65535"));
    address.port = *port;
  }
  return address;
}

std::string to_string(const Address& address) {
  const bool is_ipv6 = address.host.find(':') != std::string::npos;
  return (is_ipv6 ? "[" + address.host + "]" : address.host) + ":" + std::to_string(address.port);
}

std::string to_short_string(const Address& address, std::uint16_t default_port) {
  return address.port == default_port ? address.host : to_string(address);
}

}  // namespace linefall::net
