#include "common/bot/placements.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_set>

#include "common/bot/dice.hpp"
#include "common/rules/movement.hpp"

namespace linefall {
namespace {

// Turns come first, so that a route turns the piece before it carries it, as people do.
constexpr std::array flat_moves{Action::cw, Action::ccw, Action::flip, Action::left, Action::right};
constexpr std::array pit_moves{
    Action::cw,         Action::ccw,  Action::turn_back, Action::turn_front, Action::turn_left,
    Action::turn_right, Action::left, Action::right,     Action::front,      Action::back};

// A digest of the cells that a piece covers, whatever their order.
std::uint64_t footprint(const Piece& piece) {
  std::uint64_t digest = 0;
  for (const Cell cell : piece.cells) digest += Dice(cell.x | cell.y << 8 | cell.z << 16).next();
  return digest;
}

// The layers in which a piece might slip from an open cell to one under a roof.
LayerSet overhung_layers(const Stack& stack) {
  LayerSet layers = 0;
  LayerMask roofed = 0;
  for (int y = stack.height() - 1; y >= 0; --y) {
    const LayerMask empty = stack.well().full_layer() & ~stack.filled(y);
    if ((empty & roofed) != 0 && (empty & ~roofed) != 0) layers |= bit(y);
    roofed |= stack.filled(y);
  }
  return layers;
}

class PlacementSearch {
 public:
  PlacementSearch(const Stack& stack, const Rules& rules)
      : stack_(stack),
        rules_(rules),
        moves_(rules.is_pit() ? std::span<const Action>(pit_moves) : flat_moves) {}

  std::vector<Placement> from(const Piece& piece) && {
    for (const Position& position : positions_from(piece)) land(position);
    const LayerSet overhung = overhung_layers(stack_);
    const std::size_t straight_drops = found_.size();
    for (std::size_t index = 0; index < straight_drops; ++index) {
      if ((layers_of(found_[index].piece.cells) & overhung) == 0) continue;
      tuck({.piece = found_[index].piece, .route = found_[index].route});
    }
    return std::move(found_);
  }

 private:
  struct Position {
    Piece piece;
    LastMove last_move = LastMove::other;
    Route route;
  };

  std::optional<Position> after(const Position& from, Action move) const {
    if (from.route.full()) return std::nullopt;
    Position to{.route = from.route};
    to.route.push_back(move);
    if (const auto shift = shifted(from.piece, move, stack_)) {
      to.piece = *shift;
    } else if (const auto turn = turned(from.piece, move, stack_, rules_.kicks)) {
      to.piece = turn->piece;
      to.last_move = move_of_kick(turn->kick);
    } else {
      return std::nullopt;
    }
    return to;
  }

  // Breadth first, so each comes with its shortest route.
  std::vector<Position> positions_from(const Piece& piece) const {
    std::vector<Position> positions{{.piece = piece}};
    std::unordered_set<std::uint64_t> seen{footprint(piece)};
    for (std::size_t index = 0; index < positions.size(); ++index) {
      for (const Action move : moves_) {
        const auto next = after(positions[index], move);
        if (next && seen.insert(footprint(next->piece)).second) {
          positions.push_back(*next);
        }
      }
    }
    return positions;
  }

  void tuck(Position landed) {
    if (landed.route.full()) return;
    landed.route.push_back(Action::sonic_drop);
    for (const Action move : moves_) {
      if (const auto next = after(landed, move)) land(*next);
    }
  }

  void land(const Position& position) {
    const Piece piece = dropped(position.piece, stack_);
    const bool fell = piece.origin != position.piece.origin;
    const Spin spin = fell ? Spin::none : spin_of(piece, position.last_move, stack_, rules_.spins);
    const std::uint64_t key = footprint(piece) + static_cast<unsigned>(spin);
    if (landings_.insert(key).second) found_.push_back({piece, spin, position.route});
  }

  const Stack& stack_;
  const Rules& rules_;
  std::span<const Action> moves_;
  std::unordered_set<std::uint64_t> landings_;
  std::vector<Placement> found_;
};

}  // namespace

std::vector<Placement> placements(const Piece& piece, const Stack& stack, const Rules& rules) {
  return PlacementSearch(stack, rules).from(piece);
}

}  // namespace linefall
