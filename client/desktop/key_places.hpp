// Where the keys that type characters are on a PC keyboard.
#pragma once

#include <map>
#include <string>

#include "client/controls/key.hpp"

namespace linefall::client {

// A key's place as XKB names it, and as Windows numbers it.
struct KeyPlace {
  std::string xkb_name;
  unsigned scancode = 0;
};

// Those keys, and the three beside a Japanese keyboard's space bar.
const std::map<Key, KeyPlace>& key_places();

}  // namespace linefall::client
