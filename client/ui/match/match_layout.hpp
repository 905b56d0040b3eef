// Where each board of a round goes, and how much of it there is room to show. All in pixels.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "client/core/round/round_view.hpp"
#include "client/ui/toolkit/canvas.hpp"
#include "common/rules/well.hpp"

namespace linefall::client::ui {

// Pieces appear above the well, so that much of the hidden part is shown.
inline constexpr int rows_above_well = 2;

// These two are in units of the stage.
inline constexpr Rect pit_buttons_area{8, 496, 944, 36};
inline constexpr Rect watch_bar_area{8, 512, 944, 24};  // Under a flat round that is watched.

// Each adds to the one before.
enum class Detail : std::uint8_t { well, name, side_pieces, statistics };

struct WellPlace {
  Rect box;  // The visible rows, without the frame.
  int cell = 0;
  int layer = cell;  // Its height on the meter. A pit spreads its layers over the whole box.

  constexpr Rect box_of(Cell at) const {
    return {box.x + at.x * cell, box.bottom() - (at.y + 1) * layer, cell, layer};
  }
  constexpr int frame_thickness() const { return cell < 16 ? 1 : cell / 8; }
};

// The boxes that its detail leaves out are empty.
struct BoardPlace {
  Detail detail = Detail::well;
  Rect box;  // Holds all the rest.
  WellPlace well;
  Rect meter;
  Rect name;
  Rect left;  // Hold, and the names of clears.
  Rect right;
  Rect statistics;
  bool has_pieces_above = false;  // Then `left` and `right` are in a row over the well.
};

// One place for each seat, in their order. The featured board is the left one of a duel, the
// large one of up to six, and the middle one of more.
std::vector<BoardPlace> lay_out_boards(int seats, std::optional<int> featured, const Well& well,
                                       const Stage& stage);

// On a compact stage, in units: the bar at the top, and all that is under it.
Rect compact_top_bar(const Stage& stage);
Rect under_compact_top_bar(const Stage& stage);

// For whoever plays on a compact stage. Their board is as large as it can be, and nothing is put
// in the two lower corners, of which each has the size of `corner` in units.
std::vector<BoardPlace> lay_out_compact(int seats, int own_seat, const Well& well, Size corner,
                                        const Stage& stage);

// The seats of a duel, or of two teams.
struct TwoSides {
  std::vector<int> left;
  std::vector<int> right;

  std::size_t most() const { return std::max(left.size(), right.size()); }
};
std::optional<TwoSides> two_sides_of(const RoundView& round);

// Likewise for a watcher. The featured boards stand side by side in the middle, and the rest in two
// wings. If none is featured, all are of one size, and two sides have half of the stage each.
std::vector<BoardPlace> lay_out_watched(const RoundView& round, std::span<const int> featured,
                                        const Stage& stage);
// The same within `area`, which is in units of the stage. On a tall stage the featured boards are
// above the rest, and one side above the other, unless a duel is much larger side by side.
std::vector<BoardPlace> lay_out_watched(const RoundView& round, std::span<const int> featured,
                                        const Rect& area, const Stage& stage);

}  // namespace linefall::client::ui
