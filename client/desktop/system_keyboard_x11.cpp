#include <algorithm>
#include <array>
#include <cstring>
#include <string_view>

#include "client/desktop/key_places.hpp"
#include "client/desktop/system_keyboard.hpp"

// Last, for its macros.
#include <X11/XKBlib.h>
#include <X11/keysym.h>

namespace linefall::client {
namespace {

char32_t character_of(KeySym symbol) {
  constexpr KeySym unicode_offset = 0x1000000;
  // clang-format off
  static const std::map<KeySym, char32_t> characters{
      {XK_dead_grave, U'`'}, {XK_dead_acute, U'´'}, {XK_dead_circumflex, U'^'},
      {XK_dead_tilde, U'~'}, {XK_dead_macron, U'¯'}, {XK_dead_breve, U'˘'},
      {XK_dead_abovedot, U'˙'}, {XK_dead_diaeresis, U'¨'}, {XK_dead_abovering, U'°'},
      {XK_dead_doubleacute, U'˝'}, {XK_dead_caron, U'ˇ'}, {XK_dead_cedilla, U'¸'},
      {XK_dead_ogonek, U'˛'},
#include "keysym_characters.inc"
  };
  // clang-format on
  if (symbol >> 24 == 1) return static_cast<char32_t>(symbol - unicode_offset);
  const auto found = characters.find(symbol);
  return found == characters.end() ? 0 : found->second;
}

void free_keymap(XkbDescPtr keymap) { XkbFreeKeyboard(keymap, 0, True); }
using Keymap = std::unique_ptr<XkbDescRec, decltype(&free_keymap)>;

// Null if the server refuses.
Keymap read_keymap(Display* display) {
  Keymap keymap(XkbGetMap(display, XkbKeyTypesMask | XkbKeySymsMask, XkbUseCoreKbd), &free_keymap);
  if (keymap && XkbGetNames(display, XkbKeyNamesMask, keymap.get()) != Success) keymap.reset();
  return keymap;
}

std::map<KeyCode, Key> keys_by_code(const XkbDescRec& keymap) {
  std::map<KeyCode, Key> keys;
  for (int code = keymap.min_key_code; code <= keymap.max_key_code; ++code) {
    const char* letters = keymap.names->keys[code].name;
    const std::string_view name(letters, strnlen(letters, XkbKeyNameLength));
    for (const auto& [key, place] : key_places()) {
      if (place.xkb_name == name) keys[static_cast<KeyCode>(code)] = key;
    }
  }
  return keys;
}

// A group is one of the layouts that the player switches between.
KeyTexts texts_of_group(XkbDescRec& keymap, unsigned group) {
  const auto typed = [&](KeyCode code, unsigned modifiers) {
    unsigned used = 0;
    KeySym symbol = NoSymbol;
    XkbTranslateKeyCode(&keymap, code, XkbBuildCoreState(modifiers, group), &used, &symbol);
    return character_of(symbol);
  };
  KeyTexts texts;
  for (const auto& [code, key] : keys_by_code(keymap)) {
    if (is_character_key(key)) texts[key] = {typed(code, 0), typed(code, ShiftMask)};
  }
  return texts;
}

Display* open_connection() {
  XInitThreads();  // It must come before any other use of Xlib.
  return XOpenDisplay(nullptr);
}

}  // namespace

// SFML keeps its connection to itself, but the server sends a window's keys to any that asks.
struct SystemKeyboard::State {
  std::unique_ptr<Display, decltype(&XCloseDisplay)> display{open_connection(), &XCloseDisplay};
  std::map<KeyCode, Key> keys;
};

SystemKeyboard::SystemKeyboard() : state_(std::make_unique<State>()) {}
SystemKeyboard::~SystemKeyboard() = default;

KeyboardLayout SystemKeyboard::layout() const {
  Display* display = state_->display.get();
  if (display == nullptr) return {};
  const Keymap keymap = read_keymap(display);
  XkbStateRec now{};
  if (!keymap || XkbGetState(display, XkbUseCoreKbd, &now) != Success) return {};
  std::array<KeyTexts, XkbNumKbdGroups> groups;
  for (unsigned group = 0; group < groups.size(); ++group)
    groups[group] = texts_of_group(*keymap, group);
  return KeyboardLayout(groups.at(now.group), groups);
}

void SystemKeyboard::watch(sf::WindowHandle window) {
  Display* display = state_->display.get();
  if (display == nullptr) return;
  if (const Keymap keymap = read_keymap(display)) state_->keys = keys_by_code(*keymap);
  constexpr unsigned new_keymap = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
  XkbSelectEvents(display, XkbUseCoreKbd, new_keymap, new_keymap);
  XkbSelectEventDetails(display, XkbUseCoreKbd, XkbStateNotify, XkbGroupStateMask,
                        XkbGroupStateMask);
  XkbSetDetectableAutoRepeat(display, True, nullptr);
  XSelectInput(display, window, KeyPressMask | KeyReleaseMask);
  XSync(display, False);
}

SystemKeyboard::Changes SystemKeyboard::take_changes() {
  Changes changes;
  Display* display = state_->display.get();
  while (display != nullptr && XPending(display) > 0) {
    XEvent event{};
    XNextEvent(display, &event);
    if (event.type != KeyPress && event.type != KeyRelease) {
      changes.has_new_layout = true;  // Nothing else was asked for.
      continue;
    }
    const auto found = state_->keys.find(static_cast<KeyCode>(event.xkey.keycode));
    if (found != state_->keys.end() && reports(found->second))
      changes.keys.push_back({found->second, event.type == KeyPress});
  }
  return changes;
}

// SFML names a key that it does not know by what it types, so its slashes may be either key.
bool SystemKeyboard::reports(Key key) {
  return key == Key::slash || key == Key::backslash || (key >= Key::intl_ro && key <= Key::kana);
}

bool SystemKeyboard::is_down(Key key) const {
  std::array<char, 32> bits{};
  XQueryKeymap(state_->display.get(), bits.data());
  return std::ranges::any_of(state_->keys, [&](const auto& entry) {
    return entry.second == key && (bits[entry.first / 8] & (1 << (entry.first % 8))) != 0;
  });
}

}  // namespace linefall::client
