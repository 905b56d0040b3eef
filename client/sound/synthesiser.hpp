// Turns notes into samples.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace linefall::client::sound {

inline constexpr int samples_per_second = 44'100;

// Struck like a chime: it swells at once, and dies away to nothing.
struct Note {
  int pitch = 0;  // In semitones from middle C.
  int start_ms = 0;
  int length_ms = 0;
  double level = 0;  // Its peak, as a share of the loudest sample that there can be.
  int glide = 0;     // How many semitones it has moved by its end.
};

// One channel.
std::vector<std::int16_t> synthesise(std::span<const Note> notes);

// What a volume of 0 to 100 multiplies the samples by.
float gain_of(int volume);

}  // namespace linefall::client::sound
