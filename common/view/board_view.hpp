// What a watcher sees of a board: enough to draw it, and nothing that is the owner's secret.
#pragma once

#include <optional>

#include "common/rules/board.hpp"

namespace linefall {

// With no cells, no piece is falling.
struct PieceView {
  Shape shape{};
  Cells cells;

  friend bool operator==(const PieceView&, const PieceView&) = default;
};

// With no layers, nothing is flashing.
struct Flash {
  LayerSet layers = 0;
  Tick start = 0;
  Tick end = 0;  // The tick of the collapse.

  friend bool operator==(const Flash&, const Flash&) = default;
};

struct SidePieces {
  std::optional<Shape> held;
  bool hold_used = false;
  FixedVector<Shape, max_previews> previews;

  friend bool operator==(const SidePieces&, const SidePieces&) = default;
};

struct MeterPacket {
  int rows = 0;
  Tick ripe = 0;

  friend bool operator==(const MeterPacket&, const MeterPacket&) = default;
};
using Meter = FixedVector<MeterPacket, max_waiting_packets>;

struct BoardView {
  Stack stack;
  PieceView piece;
  Flash flash;
  SidePieces side_pieces;
  Meter meter;
  Counters tally;
  std::optional<Ending> ending;

  // Where the falling piece would land.
  Cells ghost() const { return piece.cells + cell_at(0, -stack.drop_distance(piece.cells)); }
  int waiting_rows() const;

  friend bool operator==(const BoardView&, const BoardView&) = default;
};

BoardView view_of(const Board& board);

// The parts of that view, for a caller that has no need to copy the stack.
PieceView piece_view_of(const Board& board);
Flash flash_of(const Board& board);
SidePieces side_pieces_of(const Board& board);
Meter meter_of(const Board& board);
Counters tally_of(const Board& board);
std::optional<Ending> ending_of(const Board& board);

}  // namespace linefall
