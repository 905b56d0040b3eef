// Sets of cells, one bit each, that move and combine all at once.
//
// A grid has at least the well's ten columns. What moves over an edge is lost, and what moves in
// is clear. The three kinds have one interface, and differ in height and in the registers they use.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "common/bot/field.hpp"
#include "common/bot/instructions.hpp"

namespace linefall {

// Sixteen rows, as four columns to a word.
struct ShortGrid {
  static constexpr int rows = 16;
  static constexpr int word_count = 3;

  std::uint64_t left = 0;
  std::uint64_t middle = 0;
  std::uint64_t right = 0;

  // The field must be no higher than the grid.
  LINEFALL_INLINE static ShortGrid of(const Field& field) {
    const auto& c = field.columns;
    return {c[0] | c[1] << 16 | c[2] << 32 | c[3] << 48,
            c[4] | c[5] << 16 | c[6] << 32 | c[7] << 48, c[8] | c[9] << 16};
  }

  template <int Count>
  LINEFALL_INLINE static ShortGrid first_columns() {
    constexpr auto word = [](int columns) {
      return columns >= 4 ? ~std::uint64_t{0} : bit(rows * std::max(columns, 0)) - 1;
    };
    return {word(Count), word(Count - 4), word(Count - 8)};
  }

  LINEFALL_INLINE std::array<std::uint64_t, word_count> words() const {
    return {left, middle, right};
  }
  LINEFALL_INLINE bool any() const { return (left | middle | right) != 0; }

  template <int Dx, int Dy>
  LINEFALL_INLINE ShortGrid moved() const {
    static_assert(Dx > -4 && Dx < 4);
    constexpr std::uint64_t bottom_row = 0x0001'0001'0001'0001;
    constexpr int bits = rows * (Dx < 0 ? -Dx : Dx);
    if constexpr (Dy != 0) {
      constexpr int by = Dy < 0 ? -Dy : Dy;
      constexpr std::uint64_t low = (bit(rows - by) - 1) * bottom_row;
      const ShortGrid g = moved<Dx, 0>();
      if (Dy < 0) return {g.left >> by & low, g.middle >> by & low, g.right >> by & low};
      return {(g.left & low) << by, (g.middle & low) << by, (g.right & low) << by};
    } else if constexpr (Dx > 0) {
      return {left << bits, middle << bits | left >> (64 - bits),
              right << bits | middle >> (64 - bits)};
    } else if constexpr (Dx < 0) {
      return {left >> bits | middle << (64 - bits), middle >> bits | right << (64 - bits),
              right >> bits};
    } else {
      return *this;
    }
  }

  LINEFALL_INLINE ShortGrid operator~() const { return {~left, ~middle, ~right}; }
  LINEFALL_INLINE ShortGrid operator&(const ShortGrid& other) const {
    return {left & other.left, middle & other.middle, right & other.right};
  }
  LINEFALL_INLINE ShortGrid operator|(const ShortGrid& other) const {
    return {left | other.left, middle | other.middle, right | other.right};
  }
};

#ifdef LINEFALL_AVX2
// A ShortGrid in one AVX2 register.
struct VectorGrid {
  using Lanes [[gnu::vector_size(32)]] = std::uint16_t;
  using Words [[gnu::vector_size(32)]] = std::uint64_t;

  static constexpr int rows = ShortGrid::rows;

  Lanes lanes{};

  LINEFALL_INLINE static VectorGrid of(const ShortGrid& grid) {
    return {reinterpret_cast<Lanes>(Words{grid.left, grid.middle, grid.right, 0})};
  }
  LINEFALL_INLINE static VectorGrid of(const Field& field) { return of(ShortGrid::of(field)); }

  template <int Count>
  LINEFALL_INLINE static VectorGrid first_columns() {
    return of(ShortGrid::first_columns<Count>());
  }

  LINEFALL_INLINE std::array<std::uint64_t, ShortGrid::word_count> words() const {
    const auto all = reinterpret_cast<Words>(lanes);
    return {all[0], all[1], all[2]};
  }

  LINEFALL_AVX2 bool any() const {
    using Longs [[gnu::vector_size(32)]] = long long;
    const auto all = reinterpret_cast<Longs>(lanes);
    return __builtin_ia32_ptestz256(all, all) == 0;
  }

  template <int Dx, int Dy>
  LINEFALL_INLINE VectorGrid moved() const {
    const VectorGrid to = across<Dx>(std::make_integer_sequence<int, 16>{});
    if constexpr (Dy < 0) {
      return {to.lanes >> -Dy};
    } else {
      return {to.lanes << Dy};
    }
  }

  template <int Dx, int... X>
  LINEFALL_INLINE VectorGrid across(std::integer_sequence<int, X...> /*columns*/) const {
    if constexpr (Dx > 0) {
      return {__builtin_shufflevector(Lanes{}, lanes, (16 + X - Dx)...)};
    } else {
      return {__builtin_shufflevector(lanes, Lanes{}, (X - Dx)...)};
    }
  }

  LINEFALL_INLINE VectorGrid operator~() const { return {~lanes}; }
  LINEFALL_INLINE VectorGrid operator&(const VectorGrid& other) const {
    return {lanes & other.lanes};
  }
  LINEFALL_INLINE VectorGrid operator|(const VectorGrid& other) const {
    return {lanes | other.lanes};
  }
};
#endif

// The whole well, as a word to a column. It is seldom needed, so it is kept small rather than fast.
struct TallGrid {
  static constexpr int rows = 64;

  std::array<Column, flat_well.width> columns{};

  template <int Count>
  static TallGrid first_columns() {
    TallGrid grid;
    std::fill_n(grid.columns.begin(), Count, ~Column{0});
    return grid;
  }

  const auto& words() const { return columns; }
  bool any() const;

  template <int Dx, int Dy>
  LINEFALL_OUT_OF_LINE TallGrid moved() const {
    TallGrid to;
    LINEFALL_UNROLL
    for (int x = 0; x < flat_well.width; ++x) {
      const Column from = x - Dx >= 0 && x - Dx < flat_well.width ? columns[x - Dx] : 0;
      to.columns[x] = from << std::max(Dy, 0) >> std::max(-Dy, 0);
    }
    return to;
  }

  TallGrid operator~() const;
  TallGrid operator&(const TallGrid& other) const;
  TallGrid operator|(const TallGrid& other) const;
};

LINEFALL_OUT_OF_LINE inline bool TallGrid::any() const {
  Column all = 0;
  LINEFALL_UNROLL
  for (const Column column : columns) all |= column;
  return all != 0;
}

LINEFALL_OUT_OF_LINE inline TallGrid TallGrid::operator~() const {
  TallGrid to;
  LINEFALL_UNROLL
  for (int x = 0; x < flat_well.width; ++x) to.columns[x] = ~columns[x];
  return to;
}

LINEFALL_OUT_OF_LINE inline TallGrid TallGrid::operator&(const TallGrid& other) const {
  TallGrid to;
  LINEFALL_UNROLL
  for (int x = 0; x < flat_well.width; ++x) to.columns[x] = columns[x] & other.columns[x];
  return to;
}

LINEFALL_OUT_OF_LINE inline TallGrid TallGrid::operator|(const TallGrid& other) const {
  TallGrid to;
  LINEFALL_UNROLL
  for (int x = 0; x < flat_well.width; ++x) to.columns[x] = columns[x] | other.columns[x];
  return to;
}

}  // namespace linefall
