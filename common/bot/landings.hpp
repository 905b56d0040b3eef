// Every place where a tetromino can come to rest, tucks and spins included.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/bot/field.hpp"
#include "common/bot/instructions.hpp"

namespace linefall {

// Each set of cells comes once for each spin that it can score. It uses no heap.
class Landings {
 public:
  // `floor` is the row of the well that is row 0 of the grids to be added.
  // The planes are left unset, since clearing them would cost as much as a simple search.
  Landings(Shape shape, int floor) : shape_(shape), floor_(floor) {}

  // `corners` has the corner of the form at each landing. Once for each orientation and spin.
  template <typename Grid>
  LINEFALL_INLINE void add(Orientation orientation, Spin spin, const Grid& corners) {
    row_bits_ = std::countr_zero(unsigned{Grid::rows});
    const auto words = corners.words();
    constexpr int word_count = std::tuple_size_v<decltype(words)>;
    word_count_ = word_count;
    Plane& plane = planes_[plane_count_++];
    plane.orientation = orientation;
    plane.spin = spin;
    LINEFALL_UNROLL
    for (int index = 0; index < word_count; ++index) {
      plane.words[index] = words[index];
      count_ += std::popcount(words[index]);
    }
  }

  Shape shape() const { return shape_; }
  int count() const { return count_; }

  // Calls `visit(const Spot&)`, in an order that is the same on every processor.
  template <typename Visit>
  void for_each(Visit visit) const {
    const int row_mask = (1 << row_bits_) - 1;
    for (int number = 0; number < plane_count_; ++number) {
      const Plane& plane = planes_[number];
      const Cell corner = form_of(shape_, plane.orientation).corner;
      for (int index = 0; index < word_count_; ++index) {
        for (std::uint64_t bits = plane.words[index]; bits != 0; bits &= bits - 1) {
          const int at = 64 * index + std::countr_zero(bits);
          const Cell origin = cell_at(at >> row_bits_, floor_ + (at & row_mask)) - corner;
          visit(Spot{shape_, plane.orientation, origin.x, origin.y, plane.spin});
        }
      }
    }
  }

 private:
  struct Plane {
    Orientation orientation;
    Spin spin;
    std::array<std::uint64_t, flat_well.width> words;
  };

  Shape shape_;
  int floor_;
  int count_ = 0;
  int row_bits_ = 0;
  int word_count_ = 0;
  int plane_count_ = 0;
  std::array<Plane, 12> planes_;
};

// All that shifts, turns and drops of one row can reach, under the rules' kicks and spins.
// From where the shape appears; there are none on a block-out.
Landings landings(const Field& field, Shape shape, const Rules& rules,
                  Instructions instructions = best_instructions());
// From `falling`, which must fit, and is taken not to have just turned.
Landings landings(const Field& field, const Piece& falling, const Rules& rules,
                  Instructions instructions = best_instructions());

}  // namespace linefall
