#include "client/sound/tunes.hpp"

#include <algorithm>
#include <array>

namespace linefall::client::sound {
namespace {

// What is heard most often is quietest, and there is room for all of one lock's cues at once.
constexpr double faint = 0.08;
constexpr double soft = 0.14;
constexpr double firm = 0.22;

// The same note at each of the pitches in turn, `gap_ms` apart.
std::vector<Note> arpeggio(const std::vector<int>& pitches, int gap_ms, Note note) {
  std::vector<Note> notes;
  for (const int pitch : pitches) {
    note.pitch = pitch;
    notes.push_back(note);
    note.start_ms += gap_ms;
  }
  return notes;
}

// A note for each row. The pit's longest piece clears five layers.
std::vector<Note> clear_tune(int rows) {
  std::vector<int> chord{12, 16, 19, 24, 28};
  const int notes = std::clamp(rows, 1, static_cast<int>(chord.size()));
  chord.resize(notes);
  return arpeggio(chord, 45, {.length_ms = 200 + 50 * notes, .level = soft});
}

// It climbs the pentatonic scale, no note of which clashes with the clear's, until it gets shrill.
std::vector<Note> combo_tune(int length) {
  constexpr std::array scale{7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31, 33};
  const int pitch = scale[std::clamp(length, 1, static_cast<int>(scale.size())) - 1];
  return {{.pitch = pitch, .start_ms = 70, .length_ms = 260, .level = soft}};
}

}  // namespace

std::vector<Note> tune_of(Cue cue) {
  switch (cue.sound) {
    case Sound::shift: return {{.pitch = 12, .length_ms = 28, .level = faint}};
    case Sound::turn: return {{.pitch = 16, .length_ms = 50, .level = faint, .glide = 3}};
    case Sound::refused_turn: return arpeggio({-5, -6}, 35, {.length_ms = 45, .level = soft});
    case Sound::hold: return arpeggio({14, 7}, 40, {.length_ms = 90, .level = faint});
    case Sound::lock: return {{.pitch = -5, .length_ms = 70, .level = soft, .glide = -5}};
    case Sound::hard_drop: return {{.pitch = -5, .length_ms = 130, .level = firm, .glide = -19}};
    case Sound::clear: return clear_tune(cue.count);
    case Sound::spin: return {{.pitch = 7, .length_ms = 240, .level = soft, .glide = 24}};
    case Sound::combo: return combo_tune(cue.count);
    case Sound::back_to_back:
      return arpeggio({31, 31}, 80, {.start_ms = 190, .length_ms = 220, .level = faint});
    case Sound::perfect_clear:
      return arpeggio({19, 24, 28, 31, 36}, 70, {.start_ms = 260, .length_ms = 450, .level = soft});
    case Sound::attack_coming:
      return arpeggio({6, 3}, 70, {.length_ms = 150, .level = soft, .glide = -1});
    case Sound::garbage_rising:
      return {{.pitch = -19, .start_ms = 30, .length_ms = 260, .level = firm, .glide = 12}};
    case Sound::danger: return arpeggio({10, 4, 10, 4}, 110, {.length_ms = 150, .level = soft});
    case Sound::countdown: return {{.pitch = 7, .length_ms = 200, .level = firm}};
    case Sound::go: return arpeggio({12, 19, 24}, 0, {.length_ms = 450, .level = soft});
    case Sound::knockout: return arpeggio({-12, 19}, 60, {.length_ms = 300, .level = firm});
    case Sound::top_out: return {{.pitch = 0, .length_ms = 450, .level = firm, .glide = -24}};
    // These two wait for the knockout that has brought them about.
    case Sound::win:
      return arpeggio({7, 12, 16, 19, 24}, 100, {.start_ms = 250, .length_ms = 600, .level = firm});
    case Sound::lose:
      return arpeggio({7, 3, 0, -5}, 150, {.start_ms = 250, .length_ms = 550, .level = soft});
    case Sound::chat: return arpeggio({21, 26}, 70, {.length_ms = 140, .level = faint});
  }
  return {};
}

}  // namespace linefall::client::sound
