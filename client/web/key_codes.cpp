#include "client/web/key_codes.hpp"

#include <map>

#include "common/rules/words.hpp"

namespace linefall::client::web {

std::optional<Key> key_at(std::string_view code) {
  using enum Key;
  // clang-format off
  static const std::map<std::string_view, Key> keys{
      {"ArrowLeft", left}, {"ArrowRight", right}, {"ArrowUp", up}, {"ArrowDown", down},
      {"Space", space}, {"Enter", enter}, {"NumpadEnter", enter}, {"Escape", escape}, {"Tab", tab},
      {"Backspace", backspace}, {"PageUp", page_up}, {"PageDown", page_down},
      {"NumpadAdd", numpad_plus}, {"NumpadSubtract", numpad_minus},
      {"NumpadMultiply", numpad_times}, {"NumpadDivide", numpad_divide},
      {"ShiftLeft", left_shift}, {"ShiftRight", right_shift}, {"ControlLeft", left_ctrl},
      {"ControlRight", right_ctrl}, {"AltLeft", left_alt}, {"AltRight", right_alt},
      {"Insert", insert}, {"Delete", del}, {"Home", home}, {"End", end}, {"Comma", comma},
      {"Period", period}, {"Slash", slash}, {"Semicolon", semicolon}, {"Quote", quote},
      {"BracketLeft", left_bracket}, {"BracketRight", right_bracket}, {"Backslash", backslash},
      {"Minus", minus}, {"Equal", equals}, {"Backquote", backquote}};
  // clang-format on
  if (const auto found = keys.find(code); found != keys.end()) return found->second;
  if (code.empty()) return std::nullopt;
  const std::string_view group = code.substr(0, code.size() - 1);
  const std::string last = lower_case(code.substr(group.size()));
  if (group == "Key" || group == "Digit") return key_named(last);
  return group == "Numpad" ? key_named("numpad_" + last) : std::nullopt;
}

}  // namespace linefall::client::web
