#include "client/controls/controller.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/rules/settings.hpp"

namespace linefall::client {
namespace {

// After a longer gap, such as a sleep, the repeats that were missed are dropped.
constexpr Time max_catch_up = std::chrono::milliseconds{250};

// An instant repeat has done all that it can, until the piece moves.
constexpr Time asleep = Time::max();

// Each is two places from its opposite.
constexpr std::array shifts{Action::left, Action::front, Action::right, Action::back};

Action opposite_of(Action shift) {
  return shifts[(std::ranges::find(shifts, shift) - shifts.begin() + 2) % shifts.size()];
}

// What takes a piece as far as `step` can.
std::vector<Action> all_the_way(Action step, bool is_in_pit) {
  if (step == Action::soft_drop) return {Action::sonic_drop};
  if (!is_in_pit) return {step == Action::left ? Action::left_wall : Action::right_wall};
  // A pit has wall shifts for only two of its sides. Steps that are blocked are never sent.
  std::vector<Action> steps(std::max(setting_named("width").max, setting_named("depth").max), step);
  return steps;
}

}  // namespace

void Controller::set_handling(const Handling& handling, Time now) {
  if (handling == handling_) return;
  stop_repeats(now);
  handling_ = handling;
}

void Controller::press(Key key, Time now) {
  const bool is_fresh = down_.insert(key).second;
  const auto binding = bindings().find(key);
  if (!is_fresh || !is_enabled_ || binding == bindings().end()) return;

  repeat_until(now);
  if (Repeat* repeat = repeat_of(binding->second)) {
    repeat->held.push_back(key);
    repeat->due = now + delay_of(*repeat);
    if (is_cancelled(*repeat)) return;
  }
  perform(binding->second, now);
}

void Controller::release(Key key, Time now) {
  repeat_until(now);
  down_.erase(key);
  for (Repeat* repeat : {&shift_, &soft_drop_}) {
    if (std::ranges::count(repeat->held, key) == 0) continue;
    // The opposite key waits out the delay again, or it would undo a tap at once.
    if (repeat->held.back() == key || is_cancelled(*repeat)) repeat->due = now + delay_of(*repeat);
    std::erase(repeat->held, key);
  }
}

void Controller::release_all(Time now) {
  stop_repeats(now);
  down_.clear();
}

void Controller::set_enabled(bool enabled, Time now) {
  if (!enabled) stop_repeats(now);
  is_enabled_ = enabled;
}

void Controller::set_in_pit(bool is_in_pit, Time now) {
  if (is_in_pit != is_in_pit_) stop_repeats(now);
  is_in_pit_ = is_in_pit;
}

void Controller::see(const std::optional<BoardView>& board, Time now) {
  repeat_until(now);
  const std::optional<Sighting> before = std::exchange(seen_, std::nullopt);
  if (!board) return;
  seen_ = Sighting{board->piece.cells, board->tally.pieces};

  const bool has_locked = before && seen_->locks > before->locks;
  if (has_locked && !std::exchange(awaits_own_lock_, false)) {
    guarded_until_ = now + handling_.drop_guard;
  }
  if (seen_->piece.empty()) return;
  if (!before || before->piece.empty() || has_locked) {
    meet_new_piece(now);
  } else if (seen_->piece != before->piece) {
    wake_instant_repeats(now);
  }
}

std::vector<TimedAction> Controller::take_actions(Time now) {
  repeat_until(now);
  return std::exchange(actions_, {});
}

void Controller::perform(Action action, Time now) {
  const bool is_between_pieces = seen_ && seen_->piece.empty();
  if (is_between_pieces) {
    if (handling_.buffers_keys && action == Action::hold) is_hold_buffered_ = true;
    if (handling_.buffers_keys && is_turn(action)) buffered_turn_ = action;
    return;
  }
  if (action == Action::hard_drop) {
    if (now < guarded_until_) return;
    awaits_own_lock_ = seen_.has_value();
  }
  actions_.push_back({action, now});
  if (is_turn(action) || action == Action::hold || action == Action::hard_drop) cut_delay(now);
  wake_instant_repeats(now);
}

void Controller::meet_new_piece(Time now) {
  // Hold comes first, so that the turn goes to the piece that will be played.
  if (std::exchange(is_hold_buffered_, false)) perform(Action::hold, now);
  if (const auto turn = std::exchange(buffered_turn_, std::nullopt)) perform(*turn, now);
  cut_delay(now);
  wake_instant_repeats(now);
}

void Controller::cut_delay(Time now) {
  const Time resumes = now + handling_.delay_cut;
  shift_.due = shift_.due == asleep ? resumes : std::max(shift_.due, resumes);
}

void Controller::wake_instant_repeats(Time now) {
  for (Repeat* repeat : {&shift_, &soft_drop_}) {
    if (repeat->due == asleep) repeat->due = now;
  }
}

Controller::Repeat* Controller::repeat_of(Action action) {
  if (std::ranges::count(shifts, action) > 0) return &shift_;
  return action == Action::soft_drop ? &soft_drop_ : nullptr;
}

Time Controller::delay_of(const Repeat& repeat) const {
  return &repeat == &shift_ ? handling_.shift_delay : handling_.soft_drop_interval;
}

bool Controller::is_cancelled(const Repeat& repeat) const {
  if (&repeat != &shift_ || handling_.opposite_keys != OppositeKeys::cancel) return false;
  const Action opposite = opposite_of(bindings().at(repeat.held.back()));
  return std::ranges::any_of(repeat.held, [&](Key key) { return bindings().at(key) == opposite; });
}

Controller::Repeat* Controller::first_due(Time now) {
  Repeat* first = nullptr;
  for (Repeat* repeat : {&shift_, &soft_drop_}) {
    if (repeat->held.empty() || repeat->due > now || is_cancelled(*repeat)) continue;
    if (first == nullptr || repeat->due < first->due) first = repeat;
  }
  return first;
}

void Controller::repeat_once(Repeat& repeat) {
  const Action step = bindings().at(repeat.held.back());
  const Time interval =
      &repeat == &shift_ ? handling_.shift_interval : handling_.soft_drop_interval;
  if (interval > Time::zero()) {
    actions_.push_back({step, repeat.due});
    repeat.due += interval;
    return;
  }
  for (const Action action : all_the_way(step, is_in_pit_))
    actions_.push_back({action, repeat.due});
  repeat.due = asleep;
}

void Controller::repeat_until(Time now) {
  for (Repeat* repeat : {&shift_, &soft_drop_}) {
    repeat->due = std::max(repeat->due, now - max_catch_up);
  }
  while (Repeat* repeat = first_due(now)) repeat_once(*repeat);
}

void Controller::stop_repeats(Time now) {
  repeat_until(now);
  shift_.held.clear();
  soft_drop_.held.clear();
  is_hold_buffered_ = false;
  buffered_turn_.reset();
}

}  // namespace linefall::client
