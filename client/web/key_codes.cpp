#include "client/web/key_codes.hpp"

#include <map>

#include "common/rules/words.hpp"
#include "common/text/text.hpp"

namespace linefall::client::web {

std::optional<Key> key_at(std::string_view code) {
  using enum Key;
  // clang-format off
  static const std::map<std::string_view, Key> keys{
      {"ArrowLeft", left}, {"ArrowRight", right}, {"ArrowUp", up}, {"ArrowDown", down},
      {"Space", space}, {"Enter", enter}, {"NumpadEnter", numpad_enter}, {"Escape", escape}, {"Tab", tab},
      {"Backspace", backspace}, {"PageUp", page_up}, {"PageDown", page_down},
      {"NumpadAdd", numpad_plus}, {"NumpadSubtract", numpad_minus},
      {"NumpadMultiply", numpad_times}, {"NumpadDivide", numpad_divide},
      {"ShiftLeft", left_shift}, {"ShiftRight", right_shift}, {"ControlLeft", left_ctrl},
      {"ControlRight", right_ctrl}, {"AltLeft", left_alt}, {"AltRight", right_alt},
      {"Insert", insert}, {"Delete", del}, {"Home", home}, {"End", end}, {"Comma", comma},
      {"Period", period}, {"Slash", slash}, {"Semicolon", semicolon}, {"Quote", quote},
      {"BracketLeft", left_bracket}, {"BracketRight", right_bracket}, {"Backslash", backslash},
      {"Minus", minus}, {"Equal", equals}, {"Backquote", backquote},
      {"IntlBackslash", intl_backslash}, {"IntlRo", intl_ro}, {"IntlYen", intl_yen},
      {"Convert", convert}, {"NonConvert", non_convert}, {"KanaMode", kana},
      {"NumpadDecimal", numpad_decimal}, {"NumLock", num_lock}, {"CapsLock", caps_lock},
      {"ScrollLock", scroll_lock}, {"PrintScreen", print_screen}, {"Pause", Key::pause},
      {"MetaLeft", left_super}, {"MetaRight", right_super}, {"ContextMenu", menu}};
  // clang-format on
  if (const auto found = keys.find(code); found != keys.end()) return found->second;
  if (code.empty()) return std::nullopt;
  if (code.size() > 1 && code.front() == 'F') return key_named(lower_case(code));
  const std::string_view group = code.substr(0, code.size() - 1);
  const std::string last = lower_case(code.substr(group.size()));
  if (group == "Key" || group == "Digit") return key_named(last);
  return group == "Numpad" ? key_named("numpad_" + last) : std::nullopt;
}

KeyboardLayout layout_from(std::string_view listing) {
  KeyTexts texts;
  for (std::size_t end = 0; (end = listing.find('\n')) != std::string_view::npos;
       listing.remove_prefix(end + 1)) {
    const std::size_t space = listing.find(' ');
    const std::optional<Key> key = key_at(listing.substr(0, space));
    if (key && space + 1 < end)
      texts[*key] = {to_code_points(listing.substr(space + 1, end - space - 1)).front()};
  }
  return KeyboardLayout(texts);
}

}  // namespace linefall::client::web
