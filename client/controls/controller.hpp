// Turns keys, and the times at which they moved, into a board's actions. It reads no clock, so the
// same keys give the same actions at any frame rate.
#pragma once

#include <set>
#include <vector>

#include "client/controls/handling.hpp"

namespace linefall::client {

struct TimedAction {
  Action action{};
  Time at{};

  friend bool operator==(const TimedAction&, const TimedAction&) = default;
};

class Controller {
 public:
  explicit Controller(Handling handling = {});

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

  // All that was due by `now`, oldest first.
  std::vector<TimedAction> take_actions(Time now);

 private:
  // Keys that share one repeat, as left and right do. The last one pressed has it.
  struct Repeat {
    Time delay;
    Time interval;
    std::vector<Key> held;
    Time due{};
  };

  Repeat* repeat_of(Action action);
  Repeat* first_due(Time now);
  void repeat_until(Time now);
  void stop_repeats(Time now);

  Handling handling_;
  Repeat shift_;
  Repeat soft_drop_;
  std::set<Key> down_;
  bool is_enabled_ = true;
  bool is_in_pit_ = false;
  std::vector<TimedAction> actions_;
};

}  // namespace linefall::client
