#include <array>
#include <utility>

#include "client/desktop/key_places.hpp"
#include "client/desktop/system_keyboard.hpp"

// clang-format off
#include <windows.h>
#include <commctrl.h>
// clang-format on

namespace linefall::client {
namespace {

KeyTexts texts_of_layout(HKL layout) {
  const auto typed = [&](UINT scancode, bool with_shift) -> char32_t {
    constexpr UINT keep_dead_key_state = 4;
    std::array<BYTE, 256> held{};
    held[VK_SHIFT] = with_shift ? 0x80 : 0;
    std::array<WCHAR, 4> text{};
    // The count is negative for a dead key, whose accent is still given.
    const int count =
        ToUnicodeEx(MapVirtualKeyExW(scancode, MAPVK_VSC_TO_VK, layout), scancode, held.data(),
                    text.data(), static_cast<int>(text.size()), keep_dead_key_state, layout);
    return count == 0 ? 0 : text.front();
  };
  KeyTexts texts;
  for (const auto& [key, place] : key_places()) {
    if (is_character_key(key))
      texts[key] = {typed(place.scancode, false), typed(place.scancode, true)};
  }
  return texts;
}

bool is_key_message(UINT message) {
  return message == WM_KEYDOWN || message == WM_SYSKEYDOWN || message == WM_KEYUP ||
         message == WM_SYSKEYUP;
}

// Windows sends a left Ctrl that nobody pressed just before AltGr, with the same time.
bool is_ctrl_of_alt_gr(HWND window, WPARAM key, LPARAM details) {
  MSG next{};
  return key == VK_CONTROL && (HIWORD(details) & KF_EXTENDED) == 0 &&
         PeekMessageW(&next, window, WM_KEYDOWN, WM_SYSKEYUP, PM_NOREMOVE) != 0 &&
         is_key_message(next.message) && next.wParam == VK_MENU &&
         (HIWORD(next.lParam) & KF_EXTENDED) != 0 &&
         next.time == static_cast<DWORD>(GetMessageTime());
}

void note_key(WPARAM virtual_key, LPARAM details, std::vector<KeyChange>& keys) {
  const WORD flags = HIWORD(details);
  const bool is_down = (flags & KF_UP) == 0;
  if (virtual_key == VK_SNAPSHOT) {
    // Only its release is sent.
    if (!is_down) keys.insert(keys.end(), {{Key::print_screen, true}, {Key::print_screen, false}});
    return;
  }
  if (virtual_key == VK_SHIFT && !is_down) {
    // With both held, only the release of the last is sent.
    keys.insert(keys.end(), {{Key::left_shift, false}, {Key::right_shift, false}});
    return;
  }
  for (const auto& [key, place] : key_places()) {
    if (place.scancode == (flags & (KF_EXTENDED | 0xFFU)) && SystemKeyboard::reports(key))
      keys.push_back({key, is_down});
  }
}

LRESULT CALLBACK watch_keyboard_messages(HWND window, UINT message, WPARAM word, LPARAM details,
                                         UINT_PTR /*id*/, DWORD_PTR data) {
  auto& changes = *reinterpret_cast<SystemKeyboard::Changes*>(data);
  if (message == WM_INPUTLANGCHANGE) changes.has_new_layout = true;
  if (is_key_message(message)) {
    if (is_ctrl_of_alt_gr(window, word, details)) return 0;
    note_key(word, details, changes.keys);
  }
  return DefSubclassProc(window, message, word, details);
}

}  // namespace

struct SystemKeyboard::State {
  Changes changes;  // The window writes here, so it must be destroyed first.
};

SystemKeyboard::SystemKeyboard() : state_(std::make_unique<State>()) {}
SystemKeyboard::~SystemKeyboard() = default;

KeyboardLayout SystemKeyboard::layout() const {
  std::vector<HKL> handles(GetKeyboardLayoutList(0, nullptr));
  handles.resize(GetKeyboardLayoutList(static_cast<int>(handles.size()), handles.data()));
  std::vector<KeyTexts> installed;
  installed.reserve(handles.size());
  for (const HKL handle : handles) installed.push_back(texts_of_layout(handle));
  return KeyboardLayout(texts_of_layout(GetKeyboardLayout(0)), installed);
}

void SystemKeyboard::watch(sf::WindowHandle window) {
  SetWindowSubclass(window, watch_keyboard_messages, 0,
                    reinterpret_cast<DWORD_PTR>(&state_->changes));
}

SystemKeyboard::Changes SystemKeyboard::take_changes() {
  return std::exchange(state_->changes, {});
}

bool SystemKeyboard::reports(Key key) {
  return key == Key::print_screen || (key >= Key::intl_ro && key <= Key::kana);
}

bool SystemKeyboard::is_down(Key key) const {
  const auto found = key_places().find(key);
  return found != key_places().end() && GetAsyncKeyState(static_cast<int>(MapVirtualKeyW(
                                            found->second.scancode, MAPVK_VSC_TO_VK))) < 0;
}

}  // namespace linefall::client
