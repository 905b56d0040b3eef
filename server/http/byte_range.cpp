#include "server/http/byte_range.hpp"

#include <algorithm>
#include <charconv>

namespace linefall::server {
namespace {

std::optional<std::uint64_t> position_from(std::string_view digits) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
  return number;
}

}  // namespace

std::optional<ByteRange> requested_range(std::string_view header, std::uint64_t body_size) {
  constexpr std::string_view unit = "bytes=";
  if (!header.starts_with(unit)) return std::nullopt;
  header.remove_prefix(unit.size());
  const std::size_t dash = header.find('-');
  if (dash == std::string_view::npos) return std::nullopt;
  const auto first = position_from(header.substr(0, dash));
  const auto last = dash + 1 == header.size() && dash > 0 ? std::optional<std::uint64_t>(UINT64_MAX)
                                                          : position_from(header.substr(dash + 1));
  if (!last) return std::nullopt;
  if (dash == 0) {
    const std::uint64_t size = std::min(*last, body_size);  // "-N" is the last N bytes.
    return ByteRange{body_size - size, size};
  }
  if (!first || *last < *first) return std::nullopt;
  if (*first >= body_size) return ByteRange{};
  return ByteRange{*first, std::min(*last, body_size - 1) - *first + 1};
}

}  // namespace linefall::server
