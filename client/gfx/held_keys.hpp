// Tells the repeats of a key that was held while the window was away from a fresh press.
#pragma once

#include <set>

namespace linefall::client {

// A window gets no events while it lacks the focus or is being remade, and the game lets go of
// every key. One that is still down afterwards would seem, by its next repeat, to be pressed again.
template <typename Code>
class HeldKeys {
 public:
  // False for a key that has been down since before an interruption.
  bool press(Code key) {
    if (held_over_.contains(key)) return false;
    down_.insert(key);
    return true;
  }

  void release(Code key) {
    down_.erase(key);
    held_over_.erase(key);
  }

  void interrupt() {
    held_over_.merge(down_);
    down_.clear();
  }

  // Their releases may never arrive, so ask the system about them.
  const std::set<Code>& held_over() const { return held_over_; }

 private:
  std::set<Code> down_;
  std::set<Code> held_over_;
};

}  // namespace linefall::client
