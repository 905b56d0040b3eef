// The heights of a field's columns.
#pragma once

#include <array>
#include <bit>

#include "common/bot/field.hpp"
#include "common/bot/instructions.hpp"

namespace linefall {

using Skyline = std::array<int, flat_well.width>;

inline Skyline skyline_of(const Field& field) {
  Skyline skyline{};
  LINEFALL_UNROLL
  for (int x = 0; x < flat_well.width; ++x) {
    skyline[x] = static_cast<int>(std::bit_width(field.columns[x]));
  }
  return skyline;
}

// The cells of a column up to its top.
constexpr Column rows_below(int height) { return bit(height) - 1; }

}  // namespace linefall
