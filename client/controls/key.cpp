#include "client/controls/key.hpp"

#include <algorithm>
#include <array>

namespace linefall::client {
namespace {

struct KeySpelling {
  std::string_view name;
  std::string_view label;
};

// In the order of Key.
// clang-format off
constexpr auto key_spellings = std::to_array<KeySpelling>({
    {"a", "A"}, {"b", "B"}, {"c", "C"}, {"d", "D"}, {"e", "E"}, {"f", "F"}, {"g", "G"}, {"h", "H"},
    {"i", "I"}, {"j", "J"}, {"k", "K"}, {"l", "L"}, {"m", "M"}, {"n", "N"}, {"o", "O"}, {"p", "P"},
    {"q", "Q"}, {"r", "R"}, {"s", "S"}, {"t", "T"}, {"u", "U"}, {"v", "V"}, {"w", "W"}, {"x", "X"},
    {"y", "Y"}, {"z", "Z"}, {"left", "←"}, {"right", "→"}, {"up", "↑"}, {"down", "↓"},
    {"space", "Space"}, {"enter", "Enter"}, {"escape", "Esc"}, {"tab", "Tab"},
    {"backspace", "Backspace"}, {"page_up", "PgUp"}, {"page_down", "PgDn"}, {"0", "0"}, {"1", "1"},
    {"2", "2"}, {"3", "3"}, {"4", "4"}, {"5", "5"}, {"6", "6"}, {"7", "7"}, {"8", "8"}, {"9", "9"},
    {"numpad_0", "Num 0"}, {"numpad_1", "Num 1"}, {"numpad_2", "Num 2"}, {"numpad_3", "Num 3"},
    {"numpad_4", "Num 4"}, {"numpad_5", "Num 5"}, {"numpad_6", "Num 6"}, {"numpad_7", "Num 7"},
    {"numpad_8", "Num 8"}, {"numpad_9", "Num 9"}, {"numpad_plus", "Num +"},
    {"numpad_minus", "Num -"}, {"numpad_times", "Num *"}, {"numpad_divide", "Num /"},
    {"left_shift", "Shift"}, {"right_shift", "R Shift"}, {"left_ctrl", "Ctrl"},
    {"right_ctrl", "R Ctrl"}, {"left_alt", "Alt"}, {"right_alt", "R Alt"}, {"insert", "Ins"},
    {"delete", "Del"}, {"home", "Home"}, {"end", "End"}, {"comma", ","}, {"period", "."},
    {"slash", "/"}, {"semicolon", ";"}, {"quote", "'"}, {"left_bracket", "["},
    {"right_bracket", "]"}, {"backslash", "\\"}, {"minus", "-"}, {"equals", "="},
    {"backquote", "`"}, {"intl_backslash", "<"}, {"intl_ro", "ろ"}, {"intl_yen", "¥"},
    {"convert", "変換"}, {"non_convert", "無変換"}, {"kana", "かな"}, {"numpad_decimal", "Num ."},
    {"numpad_enter", "Num Enter"}, {"num_lock", "NumLk"}, {"caps_lock", "Caps"},
    {"scroll_lock", "ScrLk"}, {"print_screen", "PrtSc"}, {"pause", "Pause"},
    {"left_super", "Super"}, {"right_super", "R Super"}, {"menu", "Menu"}, {"f1", "F1"},
    {"f2", "F2"}, {"f3", "F3"}, {"f4", "F4"}, {"f5", "F5"}, {"f6", "F6"}, {"f7", "F7"},
    {"f8", "F8"}, {"f9", "F9"}, {"f10", "F10"}, {"f11", "F11"}, {"f12", "F12"},
    {"pad_left", "Pad ←"}, {"pad_right", "Pad →"}, {"pad_up", "Pad ↑"},
    {"pad_down", "Pad ↓"}, {"pad_a", "Pad A"}, {"pad_b", "Pad B"}, {"pad_x", "Pad X"},
    {"pad_y", "Pad Y"}, {"pad_back", "Pad Back"}, {"pad_left_bumper", "Pad LB"},
    {"pad_right_bumper", "Pad RB"}, {"pad_left_trigger", "Pad LT"}, {"pad_right_trigger", "Pad RT"},
    {"pad_stick_press", "Pad LS"}, {"pad_look_left", "Pad RS ←"}, {"pad_look_right", "Pad RS →"},
    {"pad_look_up", "Pad RS ↑"}, {"pad_look_down", "Pad RS ↓"}, {"pad_look_press", "Pad RS"},
});
// clang-format on
static_assert(key_spellings.size() == static_cast<std::size_t>(Key::pad_look_press) + 1);

}  // namespace

std::string_view us_label_of(Key key) { return key_spellings[static_cast<int>(key)].label; }

std::string_view name_of(Key key) { return key_spellings[static_cast<int>(key)].name; }

std::optional<Key> key_named(std::string_view name) {
  const auto index =
      std::ranges::find(key_spellings, name, &KeySpelling::name) - key_spellings.begin();
  if (index == std::ssize(key_spellings)) return std::nullopt;
  return static_cast<Key>(index);
}

}  // namespace linefall::client
