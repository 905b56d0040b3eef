// The flat game's shapes and how they turn, as constants that other tables can be derived from.
#pragma once

#include <array>
#include <string_view>

#include "common/rules/action.hpp"
#include "common/rules/kick_tables.hpp"
#include "common/rules/piece.hpp"

namespace linefall {

// `picture` is the box's rows, top first, with nothing between them.
constexpr ShapeInfo tetromino(std::string_view name, int box, std::string_view picture) {
  ShapeInfo info{.name = name, .box = box};
  for (int y = 0; y < box; ++y) {
    for (int x = 0; x < box; ++x) {
      if (picture[(box - 1 - y) * box + x] == '#') info.cells.push_back(cell_at(x, y));
    }
  }
  return info;
}

// In the order of Shape.
// clang-format off
inline constexpr std::array tetrominoes{
    tetromino("I", 4, "...." "####" "...." "...."),
    tetromino("O", 2, "##" "##"),
    tetromino("T", 3, ".#." "###" "..."),
    tetromino("S", 3, ".##" "##." "..."),
    tetromino("Z", 3, "##." ".##" "..."),
    tetromino("J", 3, "#.." "###" "..."),
    tetromino("L", 3, "..#" "###" "..."),
};
// clang-format on

constexpr int tetromino_index(Shape shape) { return static_cast<int>(shape) - 1; }

// Where a turn takes a cell of a box. `m` is the box's side less one.
constexpr Cell turned_cell(Cell c, Action turn, int m) {
  switch (turn) {
    case Action::cw: return cell_at(c.y, m - c.x, c.z);
    case Action::ccw: return cell_at(m - c.y, c.x, c.z);
    case Action::flip: return cell_at(m - c.x, m - c.y, c.z);
    case Action::turn_back: return cell_at(c.x, c.z, m - c.y);
    case Action::turn_front: return cell_at(c.x, m - c.z, c.y);
    case Action::turn_left: return cell_at(m - c.z, c.y, c.x);
    case Action::turn_right: return cell_at(c.z, c.y, m - c.x);
    default: return c;
  }
}

constexpr int quarter_turns(Action turn) {
  switch (turn) {
    case Action::cw: return 1;
    case Action::flip: return 2;
    case Action::ccw: return 3;
    default: return 0;
  }
}

constexpr Orientation orientation_after(Orientation from, Action turn) {
  return static_cast<Orientation>((static_cast<int>(from) + quarter_turns(turn)) % 4);
}

// The offsets that a turn tries, in order. There are none if the rules have no such turn.
constexpr KickOffsets kick_offsets(Shape shape, Orientation from, Action turn, Kicks kicks) {
  if (quarter_turns(turn) == 0 || (turn == Action::flip && kicks != Kicks::srs_plus)) return {};
  if (kicks == Kicks::none || shape == Shape::o) return no_kicks;
  const KickTable& i_kicks = kicks == Kicks::srs ? i_srs_kicks : i_srs_plus_kicks;
  const KickTable& table = shape == Shape::i ? i_kicks : jlstz_kicks;
  const int row = static_cast<int>(from);
  if (turn == Action::flip) return table.flip[row];
  return turn == Action::cw ? table.cw[row] : table.ccw[row];
}

}  // namespace linefall
