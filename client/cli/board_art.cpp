#include "client/cli/board_art.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "client/cli/terminal_text.hpp"

namespace linefall::client {
namespace {

constexpr int panel_columns = 26;

// Two columns, which makes it about square.
struct Tile {
  std::string_view plain;
  int colour = 0;  // Of the 256-colour palette; with 0 it is always drawn plain.
};

// By Paint.
constexpr std::array<Tile, 10> paint_tiles{{{" ."},
                                            {"II", 45},
                                            {"OO", 220},
                                            {"TT", 135},
                                            {"SS", 77},
                                            {"ZZ", 203},
                                            {"JJ", 33},
                                            {"LL", 208},
                                            {"GG", 243},
                                            {"##", 250}}};
constexpr Tile flash_tile{"==", 231};
constexpr Tile wall_tile{"|"};
constexpr Tile meter_tile{"!", 196};

std::string inked(Tile tile, Ink ink) {
  if (ink == Ink::plain || tile.colour == 0) return std::string(tile.plain);
  return fmt::format("\x1b[48;5;{}m{:{}}\x1b[0m", tile.colour, "", tile.plain.size());
}

Paint frontmost_paint(const Stack& stack, int x, int y) {
  for (int z = stack.well().depth - 1; z >= 0; --z) {
    const Paint paint = stack.at(cell_at(x, y, z));
    if (paint != Paint::empty) return paint;
  }
  return Paint::empty;
}

Tile tile_at(const BoardView& board, int x, int y) {
  if (has_bit(board.flash.layers, y)) return flash_tile;
  const bool is_falling =
      std::ranges::any_of(board.piece.cells, [&](Cell cell) { return cell.x == x && cell.y == y; });
  const Paint paint = is_falling ? paint_of(board.piece.shape) : frontmost_paint(board.stack, x, y);
  return paint_tiles[static_cast<int>(paint)];
}

// Every line is as wide as the others. Waiting garbage climbs the left wall.
std::vector<std::string> draw_seat(const SeatView& seat, Ink ink) {
  const BoardView& board = seat.board;
  const Well& well = board.stack.well();
  const int well_columns = 2 * well.width + 2;
  const std::string margin(std::max(panel_columns - well_columns, 1), ' ');
  const int columns = well_columns + static_cast<int>(margin.size());
  const auto caption = [&](const std::string& text) { return fitted(text, columns - 1) + ' '; };

  std::vector<std::string> lines{
      caption((seat.standing.out() ? "(out) " : "") + seat.player.name())};
  for (int y = well.height - 1; y >= 0; --y) {
    std::string line = inked(y < board.waiting_rows() ? meter_tile : wall_tile, ink);
    for (int x = 0; x < well.width; ++x) line += inked(tile_at(board, x, y), ink);
    lines.push_back(line.append(wall_tile.plain).append(margin));
  }
  lines.push_back("+" + std::string(well_columns - 2, '-') + "+" + margin);
  lines.push_back(caption(
      seat.is_sketch ? "" : fmt::format("lines {}, sent {}", board.tally.lines, board.tally.sent)));
  return lines;
}

std::vector<const SeatView*> seats_to_draw(const RoundView& round) {
  std::vector<const SeatView*> seats;
  seats.reserve(round.seats.size());
  for (const SeatView& seat : round.seats) seats.push_back(&seat);
  if (std::ssize(seats) > max_drawn_boards) {
    std::ranges::stable_partition(seats,
                                  [](const SeatView* seat) { return !seat->standing.out(); });
    seats.resize(max_drawn_boards);
  }
  return seats;
}

std::string status_line(const RoundView& round) {
  const Tick tick = round.result ? static_cast<Tick>(round.result->ticks()) : round.tick;
  std::string line = tick < 0 ? fmt::format("Starting in {}", (-tick - 1) / ticks_per_second + 1)
                              : clock_text(tick);
  if (round.first_to > 1) line += fmt::format(", round {}", round.number);
  if (std::ssize(round.seats) > max_drawn_boards) {
    line += fmt::format(", {} of {} boards shown", max_drawn_boards, round.seats.size());
  }
  return line;
}

}  // namespace

std::vector<std::string> draw_round(const RoundView& round, Ink ink) {
  std::vector<std::string> lines;
  for (const SeatView* const seat : seats_to_draw(round)) {
    const std::vector<std::string> panel = draw_seat(*seat, ink);
    lines.resize(panel.size());
    for (std::size_t row = 0; row < panel.size(); ++row) lines[row] += panel[row];
  }
  for (std::string& line : lines) line = without_trailing_spaces(line);
  lines.push_back(status_line(round));
  return lines;
}

}  // namespace linefall::client
