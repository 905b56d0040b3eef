#include "common/net/networks.hpp"

#include <algorithm>
#include <asio/ip/address.hpp>
#include <asio/ip/network_v6.hpp>
#include <charconv>
#include <stdexcept>

#include "common/rules/words.hpp"

namespace linefall::net {
namespace {

asio::ip::address_v6 as_ipv6(const asio::ip::address& number) {
  return number.is_v6() ? asio::ip::address_v6(number.to_v6().to_bytes())  // Without its scope.
                        : asio::ip::make_address_v6(asio::ip::v4_mapped, number.to_v4());
}

}  // namespace

void Networks::add(const std::string& text) {
  const std::size_t slash = text.find('/');
  std::error_code error;
  const auto number = asio::ip::make_address(text.substr(0, slash), error);
  const int all_bits = number.is_v4() ? 32 : 128;
  int bits = all_bits;
  bool is_valid = !error;
  if (slash != std::string::npos) {
    const char* const last = text.data() + text.size();
    const auto [end, fault] = std::from_chars(text.data() + slash + 1, last, bits);
    is_valid = is_valid && fault == std::errc{} && end == last && bits >= 0 && bits <= all_bits;
  }
  if (!is_valid) {
    throw std::invalid_argument(quoted_word(text) +
                                " is not an IP number or a network such as 10.0.0.0/8");
  }
  networks_.push_back({text, as_ipv6(number).to_bytes(), 128 - all_bits + bits});
}

bool Networks::contains(std::string_view number) const {
  if (networks_.empty()) return false;
  std::error_code error;
  const auto parsed = asio::ip::make_address(std::string(number), error);
  return !error && std::ranges::any_of(networks_, [&](const Network& network) {
    const auto start_of = [&](const asio::ip::address_v6& member) {
      return asio::ip::network_v6(member, static_cast<unsigned short>(network.prefix_bits))
          .network();
    };
    return start_of(as_ipv6(parsed)) == start_of(asio::ip::address_v6(network.bytes));
  });
}

std::vector<std::string> Networks::texts() const {
  std::vector<std::string> texts;
  texts.reserve(networks_.size());
  for (const Network& network : networks_) texts.push_back(network.text);
  return texts;
}

}  // namespace linefall::net
