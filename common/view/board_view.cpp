#include "common/view/board_view.hpp"

#include <algorithm>

namespace linefall {

int BoardView::waiting_rows() const {
  int rows = 0;
  for (const MeterPacket& packet : meter) rows += packet.rows;
  return rows;
}

BoardView view_of(const Board& board) {
  return {board.state().stack, piece_view_of(board), flash_of(board), side_pieces_of(board),
          meter_of(board),     tally_of(board),      ending_of(board)};
}

PieceView piece_view_of(const Board& board) {
  if (!board.is_falling()) return {};
  const Piece& piece = board.state().falling.piece;
  return {piece.shape, piece.cells};
}

Flash flash_of(const Board& board) {
  const BoardState& state = board.state();
  if (state.phase != Phase::flashing) return {};
  return {state.flashing, state.delay_end - board.rules().flash_ticks, state.delay_end};
}

SidePieces side_pieces_of(const Board& board) {
  const BoardState& state = board.state();
  SidePieces pieces{state.held, state.hold_used};
  const int shown = std::min(board.rules().previews, state.queue.size());
  for (int index = 0; index < shown; ++index) pieces.previews.push_back(state.queue[index]);
  return pieces;
}

Meter meter_of(const Board& board) {
  Meter meter;
  for (const Garbage& packet : board.state().incoming.packets()) {
    meter.push_back({packet.rows, packet.ripe});
  }
  return meter;
}

Counters tally_of(const Board& board) {
  Counters tally = board.state().counters;
  // Nobody reads the score in versus, and it would make a diff of every soft-dropped row.
  if (!board.rules().is_solo()) tally.score = 0;
  return tally;
}

std::optional<Ending> ending_of(const Board& board) {
  if (!board.is_over()) return std::nullopt;
  return board.state().ending;
}

}  // namespace linefall
