// The events that a board reports while it runs a tick.
#pragma once

#include <cstdint>
#include <variant>

#include "common/rules/attack.hpp"
#include "common/rules/piece.hpp"

namespace linefall {

// The numbers are those of the protocol.
enum class EndReason : std::uint8_t {
  block_out = 1,  // A piece appeared inside the stack.
  lock_out,       // A piece locked wholly above the visible layers.
  push_out,       // Garbage would have lifted the stack through the ceiling.
  finished,       // A solo game reached its goal.
  forfeit,        // The player left.
};

struct Spawned {
  Shape shape = Shape::i;
};

struct Locked {
  Shape shape = Shape::i;
  Cells cells;
  LayerSet full = 0;
  Clear clear;
  Streaks streaks;
  int attack = 0;  // Rows before cancelling.
  Packets sent;    // What cancelling left of them.
};

struct Collapsed {
  LayerSet layers = 0;

  friend bool operator==(const Collapsed&, const Collapsed&) = default;
};

struct Rose {
  FixedVector<std::uint8_t, max_garbage_cap> holes;  // In the order in which the rows entered.

  friend bool operator==(const Rose&, const Rose&) = default;
};

struct Ended {
  EndReason reason = EndReason::block_out;
};

// The board wanted a piece that it has not been dealt. A predicting client must not keep this run.
struct Starved {};

using Event = std::variant<Spawned, Locked, Collapsed, Rose, Ended, Starved>;

// Room for one tick of a board that has its pieces: it locks at most two and holds at most two.
// A repeated Starved is reported once.
using Events = FixedVector<Event, 16>;

template <typename Kind>
bool has_event(const Events& events) {
  return std::ranges::any_of(events,
                             [](const Event& e) { return std::holds_alternative<Kind>(e); });
}

}  // namespace linefall
