#include "client/desktop/key_places.hpp"

#include <fmt/format.h>

namespace linefall::client {
namespace {

std::map<Key, KeyPlace> make_key_places() {
  using enum Key;
  std::map<Key, KeyPlace> places{{backquote, {"TLDE", 0x29}},      {backslash, {"BKSL", 0x2B}},
                                 {intl_backslash, {"LSGT", 0x56}}, {intl_ro, {"AB11", 0x73}},
                                 {intl_yen, {"AE13", 0x7D}},       {convert, {"HENK", 0x79}},
                                 {non_convert, {"MUHE", 0x7B}},    {kana, {"HKTG", 0x70}}};
  const auto add_row = [&](char row, unsigned scancode, std::initializer_list<Key> keys) {
    int column = 1;
    for (const Key key : keys) places[key] = {fmt::format("A{}{:02}", row, column++), scancode++};
  };
  add_row('E', 0x02,
          {digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0,
           minus, equals});
  add_row('D', 0x10, {q, w, e, r, t, y, u, i, o, p, left_bracket, right_bracket});
  add_row('C', 0x1E, {a, s, d, f, g, h, j, k, l, semicolon, quote});
  add_row('B', 0x2C, {z, x, c, v, b, n, m, comma, period, slash});
  return places;
}

}  // namespace

const std::map<Key, KeyPlace>& key_places() {
  static const std::map<Key, KeyPlace> places = make_key_places();
  return places;
}

}  // namespace linefall::client
