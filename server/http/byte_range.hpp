// The part of a body that a Range header asks for, so that a broken download can be resumed.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace linefall::server {

struct ByteRange {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;  // 0 if the body has none of the bytes that were asked for.

  bool operator==(const ByteRange&) const = default;
};

// Nothing for a header that is malformed or names several ranges: the whole body answers those.
std::optional<ByteRange> requested_range(std::string_view header, std::uint64_t body_size);

}  // namespace linefall::server
