// The error for bytes or messages that break the protocol.
#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "common/rules/tick.hpp"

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

// 96 days of ticks, which leaves room to add two of them.
inline constexpr int max_count = 500'000'000;

// A tick or a total.
inline int count_from(std::int64_t number, std::string_view what) {
  return in_range(number, 0, max_count, what);
}

// A clock's reading, brought within a range in which sums of a few cannot overflow.
constexpr Time time_from(std::int64_t microseconds) {
  return std::clamp(Time{microseconds}, Time::min() / 16, Time::max() / 16);
}

}  // namespace linefall
