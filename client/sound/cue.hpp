// The game's sound effects.
#pragma once

#include <compare>
#include <cstdint>

namespace linefall::client::sound {

enum class Sound : std::uint8_t {
  shift,
  turn,
  refused_turn,
  hold,
  lock,
  hard_drop,
  clear,
  spin,
  combo,
  back_to_back,
  perfect_clear,
  attack_coming,
  garbage_rising,
  danger,
  countdown,
  go,
  knockout,
  top_out,
  win,
  lose,
  chat,
};

struct Cue {
  Sound sound{};
  int count = 1;  // The rows of a clear, or the length of a combo.

  friend std::strong_ordering operator<=>(const Cue&, const Cue&) = default;
};

}  // namespace linefall::client::sound
