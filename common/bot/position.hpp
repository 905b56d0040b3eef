// A position in the search tree, and how one lock changes it.
#pragma once

#include <algorithm>
#include <bit>

#include "common/bot/skyline.hpp"
#include "common/bot/visible_state.hpp"

namespace linefall {

struct Position {
  Field field;
  LayerSet garbage_rows = 0;
  Streaks streaks;
  int waiting_rows = 0;
  // Garbage that has risen since the search began. Its holes are not known, so it stands as solid
  // rows that never clear.
  int solid_rows = 0;

  static Position of(const VisibleState& visible) {
    return {visible.field, visible.garbage_rows, visible.streaks, visible.waiting_rows};
  }

  struct Outcome {
    Clear clear;
    int attack = 0;  // At the start of a round: a ramped one would drown every other term.
    bool is_fatal = false;
  };

  // `ply` counts the locks since `visible`.
  Outcome lock(const Spot& spot, const VisibleState& visible, int ply) {
    field.place(spot);
    const LayerSet full = field.full_rows() & ~rows_below(solid_rows);
    if (full != 0) return clear(full, spot.spin, visible);
    streaks.combo = -1;
    if (waiting_rows > 0) rise(visible, ply);
    return {.is_fatal = visible.rules.lock_out && lowest_row(spot) >= flat_well.height};
  }

 private:
  Outcome clear(LayerSet full, Spin spin, const VisibleState& visible) {
    field.collapse(full);
    const Clear clear{.lines = std::popcount(full),
                      .spin = spin,
                      .perfect = field == Field{},
                      .garbage_row = (full & garbage_rows) != 0};
    // Garbage enters at the floor, so its rows are always the lowest.
    garbage_rows >>= std::popcount(full & garbage_rows);
    const Rules& rules = visible.rules;
    if (waiting_rows > 0) {
      Streaks unkept = streaks;
      const int cancelled = total_rows(attack_of(clear, unkept, rules, visible.multiplier));
      waiting_rows = std::max(waiting_rows - cancelled, 0);
    }
    return {clear, total_rows(attack_of(clear, streaks, rules, one_whole))};
  }

  void rise(const VisibleState& visible, int ply) {
    // Rows leave the queue from its front, whether they are cancelled or rise.
    const int ripe = visible.ripe_rows[ply] - (visible.waiting_rows - waiting_rows);
    // Any more would bury the piece's place anyway, and could overflow a column.
    const int room = flat_well.height + 2 - solid_rows;
    const int rows = std::clamp(ripe, 0, std::min(visible.rules.garbage_cap, room));
    for (Column& column : field.columns) column = column << rows | rows_below(rows);
    garbage_rows = garbage_rows << rows | rows_below(rows);
    waiting_rows -= rows;
    solid_rows += rows;
  }
};

}  // namespace linefall
