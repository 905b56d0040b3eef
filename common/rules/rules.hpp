// The settings that a board plays by. settings.cpp gives each its name, range and meaning.
#pragma once

#include <cstdint>

#include "common/rules/tick.hpp"
#include "common/rules/well.hpp"

namespace linefall {

// Rises whenever the same settings and actions would play out differently.
inline constexpr int rules_version = 1;

// A number with three decimals, as an integer: the simulation has no floats.
using Thousandths = int;
inline constexpr Thousandths one_whole = 1000;
inline constexpr Thousandths max_gravity = 1200 * one_whole;
inline constexpr int max_previews = 6;
inline constexpr int max_garbage_cap = 40;

enum class Mode : std::uint8_t { versus, sprint, ultra, marathon, dig, practice };
enum class Kicks : std::uint8_t { none, srs, srs_plus, walls };
enum class Spins : std::uint8_t { none, t, all_mini };
enum class ComboTable : std::uint8_t { none, classic, modern, multiplier };
enum class PieceSet : std::uint8_t { tetrominoes, basic, flat, extended };

inline constexpr int sprint_lines = 40;
inline constexpr Tick ultra_ticks = 120 * ticks_per_second;
inline constexpr int dig_lines = 100;

// The defaults are the `standard` preset.
struct Rules {
  Mode mode = Mode::versus;
  Tick flash_ticks = 18;
  Tick entry_ticks = 0;
  Kicks kicks = Kicks::srs_plus;
  Spins spins = Spins::t;
  bool hold = true;
  int previews = 5;
  bool same_pieces = true;
  Thousandths gravity = 1200;
  Tick lock_ticks = 30;
  int lock_resets = 15;
  Tick piece_ticks = 1200;
  bool lock_out = true;
  Tick garbage_delay_ticks = 30;
  int garbage_cap = 8;
  ComboTable combo_table = ComboTable::classic;
  bool surge = false;
  int perfect_clear_attack = 10;
  int perfect_clear_b2b = 0;
  bool garbage_clear_bonus = false;
  Thousandths attack_multiplier = one_whole;
  Thousandths gravity_ramp = 210;
  int gravity_ramp_seconds = 120;
  Thousandths attack_ramp = 8;
  int attack_ramp_seconds = 180;
  int sudden_death_seconds = 300;
  // Any set but the tetrominoes makes the game a pit, of the size that follows.
  PieceSet pieces = PieceSet::tetrominoes;
  int width = 5;
  int depth = 5;
  int height = 12;

  constexpr bool is_solo() const { return mode != Mode::versus; }
  constexpr bool is_pit() const { return pieces != PieceSet::tetrominoes; }
  constexpr Well well() const {
    constexpr int hidden_pit_layers = 8;
    return is_pit() ? Well{width, depth, height, height + hidden_pit_layers} : Well{};
  }

  friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

}  // namespace linefall
