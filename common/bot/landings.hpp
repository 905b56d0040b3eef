// Every place where a tetromino can come to rest, tucks and spins included.
#pragma once

#include "common/bot/field.hpp"

namespace linefall {

struct Landings {
  Shape shape = Shape::i;
  std::array<std::array<std::array<Column, 10>, 4>, 3> corners{};

  int count() const {
    int total = 0;
    for_each([&](const Spot&) { ++total; });
    return total;
  }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (int spin = 0; spin < 3; ++spin) {
      for (int turn = 0; turn < 4; ++turn) {
        const Cell corner = form_of(shape, static_cast<Orientation>(turn)).corner;
        for (int x = 0; x < 10; ++x) {
          for (Column rows = corners[spin][turn][x]; rows != 0; rows &= rows - 1) {
            const Cell at = cell_at(x, std::countr_zero(rows)) - corner;
            visit(Spot{shape, static_cast<Orientation>(turn), at.x, at.y, static_cast<Spin>(spin)});
          }
        }
      }
    }
  }
};

// From where the shape appears. There are none on a block-out.
Landings landings(const Field& field, Shape shape, const Rules& rules);
Landings landings(const Field& field, const Piece& falling, const Rules& rules);

}  // namespace linefall
