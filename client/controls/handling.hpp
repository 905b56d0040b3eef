// How a player likes their keys: what each does, and how fast a held one repeats.
#pragma once

#include <chrono>
#include <map>

#include "client/controls/key.hpp"
#include "common/rules/action.hpp"
#include "common/rules/tick.hpp"

namespace linefall::client {

using Bindings = std::map<Key, Action>;

struct Handling {
  Bindings bindings{
      {Key::left, Action::left},       {Key::right, Action::right}, {Key::down, Action::soft_drop},
      {Key::space, Action::hard_drop}, {Key::up, Action::cw},       {Key::x, Action::cw},
      {Key::z, Action::ccw},           {Key::a, Action::flip},      {Key::c, Action::hold},
  };
  // From the first step of a held shift key to its second.
  Time shift_delay = std::chrono::milliseconds{150};
  // Between the steps that follow. Both intervals must be above zero.
  Time shift_interval = std::chrono::milliseconds{30};
  Time soft_drop_interval = std::chrono::milliseconds{25};
};

}  // namespace linefall::client
