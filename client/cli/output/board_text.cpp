#include "client/cli/output/board_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "client/cli/output/disconnections.hpp"
#include "client/cli/output/name_marks.hpp"
#include "client/cli/output/standings.hpp"
#include "client/cli/output/terminal_text.hpp"

namespace linefall::client {
namespace {

constexpr int panel_columns = picture_columns / max_drawn_boards;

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

std::string coloured(Tile tile, ColourMode colour_mode) {
  if (colour_mode == ColourMode::plain || tile.colour == 0) return std::string(tile.plain);
  return fmt::format("\x1b[48;5;{}m{:{}}\x1b[0m", tile.colour, "", tile.plain.size());
}

// The inside of a well, top line first.
struct Interior {
  std::vector<std::string> lines;
  int columns = 0;
};

Tile tile_at(const BoardView& board, Cell cell) {
  if (has_bit(board.flash.layers, cell.y)) return flash_tile;
  const bool is_falling = std::ranges::count(board.piece.cells, cell) > 0;
  const Paint paint = is_falling ? paint_of(board.piece.shape) : board.stack.at(cell);
  return paint_tiles[static_cast<int>(paint)];
}

Interior side_view(const BoardView& board, ColourMode colour_mode) {
  const Well& well = board.stack.well();
  Interior interior{.columns = 2 * well.width};
  for (int y = well.height - 1; y >= 0; --y) {
    std::string& line = interior.lines.emplace_back();
    for (int x = 0; x < well.width; ++x)
      line += coloured(tile_at(board, cell_at(x, y)), colour_mode);
  }
  return interior;
}

// Three columns: the height, and a mark for a flash or for the piece above it.
std::string column_text(const BoardView& board, int x, int z, ColourMode colour_mode) {
  constexpr std::array height_colours{33, 45, 77, 220, 208, 203, 135};
  int height = board.stack.height();
  while (height > 0 && !board.stack.is_solid(cell_at(x, height - 1, z))) --height;
  const bool is_under_piece =
      std::ranges::any_of(board.piece.cells, [&](Cell cell) { return cell.x == x && cell.z == z; });
  std::string text = height == 0 ? " . " : fmt::format("{:2} ", height);
  if (is_under_piece) text.back() = '*';
  if (board.flash.layers != 0) text.back() = '=';
  if (colour_mode == ColourMode::plain || height == 0) return text;
  return fmt::format("\x1b[30;48;5;{}m{}\x1b[0m",
                     height_colours[(height - 1) % height_colours.size()], text);
}

Interior height_map(const BoardView& board, ColourMode colour_mode) {
  const Well& well = board.stack.well();
  Interior interior{.columns = 3 * well.width};
  for (int z = 0; z < well.depth; ++z) {
    std::string& line = interior.lines.emplace_back();
    for (int x = 0; x < well.width; ++x) line += column_text(board, x, z, colour_mode);
  }
  return interior;
}

std::string title_of(const SeatView& seat, const RoundView& round) {
  if (round.seats.size() == 1) return escaped_name(seat.player.name());
  std::string title;
  if (seat.standing.place() > 0) {
    title = fmt::format("#{} ", seat.standing.place());
  } else if (seat.standing.out()) {
    title = "(out) ";
  }
  if (seat.player.team() > 0) title += fmt::format("[team {}] ", seat.player.team());
  return title + escaped_name(seat.player.name());
}

std::string figures_of(const SeatView& seat, const RoundView& round) {
  if (seat.is_sketch) return "";
  const Counters& tally = seat.board.tally;
  const std::string cleared =
      fmt::format("{} {}", seat.board.stack.well().is_flat() ? "lines" : "layers", tally.lines);
  if (!solo_mode_of(round).empty()) return fmt::format("{}, score {}", cleared, tally.score);
  const std::uint32_t badges = seat.standing.badge_percent();
  return fmt::format("{}, sent {}{}", cleared, tally.sent,
                     badges > 0 ? fmt::format(" +{}%", badges) : "");
}

// Every line is as wide as the others. Waiting garbage climbs the left wall.
std::vector<std::string> draw_seat(const SeatView& seat, const RoundView& round,
                                   ColourMode colour_mode) {
  const BoardView& board = seat.board;
  const Interior interior =
      board.stack.well().is_flat() ? side_view(board, colour_mode) : height_map(board, colour_mode);
  const int well_columns = interior.columns + 2;
  const std::string margin(std::max(panel_columns - well_columns, 1), ' ');
  const int columns = well_columns + static_cast<int>(margin.size());
  const auto caption = [&](const std::string& text) { return fitted(text, columns - 1) + ' '; };

  std::vector<std::string> lines{caption(title_of(seat, round))};
  auto above_floor = std::ssize(interior.lines);
  for (const std::string& inside : interior.lines) {
    std::string line =
        coloured(--above_floor < board.waiting_rows() ? meter_tile : wall_tile, colour_mode);
    lines.push_back(line.append(inside).append(wall_tile.plain).append(margin));
  }
  lines.push_back("+" + std::string(interior.columns, '-') + "+" + margin);
  const std::optional<int> seconds = seconds_until_forfeit(seat, round);
  lines.push_back(caption(seconds ? fmt::format("disconnected, {} s left", *seconds)
                                  : figures_of(seat, round)));
  return lines;
}

}  // namespace

std::vector<std::string> draw_round(const RoundView& round, ColourMode colour_mode) {
  std::vector<std::string> lines;
  for (const int seat : leading_seats(round)) {
    const std::vector<std::string> panel = draw_seat(round.seats[seat], round, colour_mode);
    lines.resize(panel.size());
    for (std::size_t row = 0; row < panel.size(); ++row) lines[row] += panel[row];
  }
  lines.push_back(fitted(status_line(round), picture_columns - 1));
  for (std::string& line : lines) line = without_trailing_spaces(line);
  return lines;
}

}  // namespace linefall::client
