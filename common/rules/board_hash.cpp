#include "common/rules/board_hash.hpp"

#include "common/rules/cell_order.hpp"

namespace linefall {
namespace {

class Hasher {
 public:
  template <typename... Words>
  void add(Words... words) {
    (mix(static_cast<std::uint64_t>(words)), ...);
  }
  std::uint32_t digest() const { return static_cast<std::uint32_t>(hash_); }

 private:
  void mix(std::uint64_t word) {
    hash_ = (hash_ ^ word) * 0x9E3779B97F4A7C15;
    hash_ ^= hash_ >> 32;
  }

  std::uint64_t hash_ = 1;
};

Hasher hash_picture(const BoardState& state) {
  Hasher hasher;
  hasher.add(state.stack.height());
  for (int y = 0; y < state.stack.height(); ++y) {
    hasher.add(state.stack.filled(y), state.stack.garbage(y));
  }
  if (state.phase == Phase::falling) {
    hasher.add(state.falling.piece.shape);
    for (const Cell cell : in_order(state.falling.piece.cells)) hasher.add(cell.x, cell.y, cell.z);
  }
  return hasher;
}

}  // namespace

std::uint32_t picture_hash(const BoardState& state) { return hash_picture(state).digest(); }

std::uint32_t state_hash(const BoardState& state) {
  Hasher hasher = hash_picture(state);
  hasher.add(state.tick, state.phase);
  if (state.phase == Phase::falling) {
    const Falling& falling = state.falling;
    const Piece& piece = falling.piece;
    hasher.add(piece.orientation, piece.origin.x, piece.origin.y, piece.origin.z, falling.fall,
               falling.rest_ticks, falling.resets_used, falling.lowest_layer, falling.last_move);
  } else if (state.phase != Phase::over) {
    hasher.add(state.delay_end, state.flashing);
  }
  hasher.add(state.held.value_or(Shape{}), state.hold_used, state.ticks_since_lock,
             state.streaks.combo, state.streaks.b2b, state.counters.pieces, state.counters.lines,
             state.counters.garbage_lines);
  for (const Garbage& packet : state.incoming.packets()) {
    hasher.add(packet.rows, packet.hole, packet.ripe);
  }
  return hasher.digest();
}

}  // namespace linefall
