// Keyboard layouts as X11 gives them, drawn as the rows of a 105-key keyboard.
#pragma once

#include <array>
#include <string_view>

#include "client/controls/keyboard_layout.hpp"

namespace linefall::client {

// `shifted` may stop early.
inline KeyTexts texts_from(std::u32string_view plain, std::u32string_view shifted = {}) {
  using enum Key;
  // clang-format off
  constexpr std::array positions{
      backquote, digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9,
      digit_0, minus, equals, q, w, e, r, t, y, u, i, o, p, left_bracket, right_bracket,
      a, s, d, f, g, h, j, k, l, semicolon, quote, backslash,
      intl_backslash, z, x, c, v, b, n, m, comma, period, slash};
  // clang-format on
  KeyTexts texts;
  for (std::size_t index = 0; index < positions.size(); ++index)
    texts[positions[index]] = {plain.at(index), index < shifted.size() ? shifted[index] : 0};
  return texts;
}

// clang-format off
inline KeyTexts french_keys() {
  return texts_from(U"²&é\"'(-è_çà)=" "azertyuiop^$" "qsdfghjklmù*" "<wxcvbn,;:!",
                    U"~1234567890°+"  "AZERTYUIOP¨£" "QSDFGHJKLM%µ" ">WXCVBN?./§");
}
inline KeyTexts german_keys()  { return texts_from(U"^1234567890ß´" "qwertzuiopü+" "asdfghjklöä#"  "<yxcvbnm,.-"); }
inline KeyTexts russian_keys() { return texts_from(U"ё1234567890-=" "йцукенгшщзхъ" "фывапролджэ\\" "/ячсмитьбю."); }
inline KeyTexts dvorak_keys()  { return texts_from(U"`1234567890[]" "',.pyfgcrl/=" "aoeuidhtns-\\" "<;qjkxbmwvz"); }
// clang-format on

}  // namespace linefall::client
