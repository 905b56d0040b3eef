#include "client/controls/controller.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

namespace linefall::client {
namespace {

// After a longer gap, such as a sleep, the repeats that were missed are dropped.
constexpr Time max_catch_up = std::chrono::milliseconds{250};

}  // namespace

Controller::Controller(Handling handling)
    : handling_(std::move(handling)),
      shift_{.delay = handling_.shift_delay, .interval = handling_.shift_interval},
      soft_drop_{.delay = handling_.soft_drop_interval, .interval = handling_.soft_drop_interval} {
  assert(shift_.interval > Time::zero() && soft_drop_.interval > Time::zero());
}

void Controller::press(Key key, Time now) {
  const bool is_fresh = down_.insert(key).second;
  const auto binding = bindings().find(key);
  if (!is_fresh || !is_enabled_ || binding == bindings().end()) return;

  repeat_until(now);
  actions_.push_back({binding->second, now});
  if (Repeat* repeat = repeat_of(binding->second)) {
    repeat->held.push_back(key);
    repeat->due = now + repeat->delay;
  }
}

void Controller::release(Key key, Time now) {
  repeat_until(now);
  down_.erase(key);
  for (Repeat* repeat : {&shift_, &soft_drop_}) {
    // The opposite key waits out the delay again, or it would undo a tap at once.
    if (!repeat->held.empty() && repeat->held.back() == key) repeat->due = now + repeat->delay;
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

std::vector<TimedAction> Controller::take_actions(Time now) {
  repeat_until(now);
  return std::exchange(actions_, {});
}

Controller::Repeat* Controller::repeat_of(Action action) {
  constexpr std::array shifts{Action::left, Action::right, Action::front, Action::back};
  if (std::ranges::count(shifts, action) > 0) return &shift_;
  return action == Action::soft_drop ? &soft_drop_ : nullptr;
}

Controller::Repeat* Controller::first_due(Time now) {
  Repeat* first = nullptr;
  for (Repeat* repeat : {&shift_, &soft_drop_}) {
    if (repeat->held.empty() || repeat->due > now) continue;
    if (first == nullptr || repeat->due < first->due) first = repeat;
  }
  return first;
}

void Controller::repeat_until(Time now) {
  for (Repeat* repeat : {&shift_, &soft_drop_}) {
    repeat->due = std::max(repeat->due, now - max_catch_up);
  }
  while (Repeat* repeat = first_due(now)) {
    actions_.push_back({bindings().at(repeat->held.back()), repeat->due});
    repeat->due += repeat->interval;
  }
}

void Controller::stop_repeats(Time now) {
  repeat_until(now);
  shift_.held.clear();
  soft_drop_.held.clear();
}

}  // namespace linefall::client
