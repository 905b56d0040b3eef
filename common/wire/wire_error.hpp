// The error for bytes or messages that break the protocol.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace linefall {

class WireError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A number from the other end, as the type that holds it here.
template <typename Value = int>
Value in_range(std::int64_t number, std::int64_t min, std::int64_t max, std::string_view what) {
  if (number < min || number > max) {
    throw WireError(std::string(what) + " must be " + std::to_string(min) + " to " +
                    std::to_string(max) + ", not " + std::to_string(number));
  }
  return static_cast<Value>(number);
}

// Far more than can pile up in a round, and small enough that 32 of them add up safely.
inline constexpr int max_packet_rows = 10'000'000;

// A tick or a total. The bound is 97 days of ticks, and leaves room to add two of them.
inline int count_from(std::int64_t number, std::string_view what) {
  return in_range(number, 0, 500'000'000, what);
}

}  // namespace linefall
