// The keys that the game tells apart, whatever library reports them.
#pragma once

#include <cstdint>
#include <string>

namespace linefall::client {

// clang-format off
enum class Key : std::uint8_t {
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  left, right, up, down, space, enter, escape, tab, backspace, page_up, page_down,
};
// clang-format on

// What is printed on the key.
std::string legend_of(Key key);

}  // namespace linefall::client
