// Turns keys, and the times at which they moved, into a board's actions. It reads no clock, so the
// same keys give the same actions at any frame rate.
#pragma once

#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "client/controls/handling.hpp"
#include "common/view/board_view.hpp"

namespace linefall::client {

struct TimedAction {
  Action action{};
  Time at{};

  friend bool operator==(const TimedAction&, const TimedAction&) = default;
};

class Controller {
 public:
  explicit Controller(Handling handling = {}) : handling_(std::move(handling)) {}

  // A change ends every repeat.
  void set_handling(const Handling& handling, Time now);

  const Bindings& bindings() const {
    return is_in_pit_ ? handling_.pit_bindings : handling_.bindings;
  }
  bool is_down(Key key) const { return down_.contains(key); }

  // A press of a key that is already down is the system's key repeat, and does nothing.
  void press(Key key, Time now);
  void release(Key key, Time now);
  // For a window that loses the focus, and so will not hear of the releases.
  void release_all(Time now);
  // Disable it while the keys belong to something else, such as a menu. That ends every repeat, and
  // a key then does nothing until it is pressed afresh.
  void set_enabled(bool enabled, Time now);

  // Chooses the bindings. A change ends every repeat.
  void set_in_pit(bool is_in_pit, Time now);

  // Show it the board, or that none is in play, whenever the actions so far have been played.
  // Instant repeats, the delay cut, buffering and the drop guard all follow the piece.
  void see(const std::optional<BoardView>& board, Time now);

  // All that was due by `now`, oldest first.
  std::vector<TimedAction> take_actions(Time now);

 private:
  // Keys that share one repeat, as left and right do. The last one pressed has it.
  struct Repeat {
    std::vector<Key> held;
    Time due{};
  };

  // The little of a board that matters here.
  struct Sighting {
    Cells piece;
    int locks = 0;
  };

  void perform(Action action, Time now);
  void meet_new_piece(Time now);
  void cut_delay(Time now);
  void wake_instant_repeats(Time now);
  Repeat* repeat_of(Action action);
  Time delay_of(const Repeat& repeat) const;
  bool is_cancelled(const Repeat& repeat) const;
  Repeat* first_due(Time now);
  void repeat_once(Repeat& repeat);
  void repeat_until(Time now);
  void stop_repeats(Time now);

  Handling handling_;
  Repeat shift_;
  Repeat soft_drop_;
  std::optional<Sighting> seen_;
  bool is_hold_buffered_ = false;
  std::optional<Action> buffered_turn_;
  bool awaits_own_lock_ = false;  // The next lock is that of a hard drop, and needs no guard.
  Time guarded_until_ = Time::min();
  std::set<Key> down_;
  bool is_enabled_ = true;
  bool is_in_pit_ = false;
  std::vector<TimedAction> actions_;
};

}  // namespace linefall::client
