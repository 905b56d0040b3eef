// The text field that typing goes to, as an input method needs to know it.
#pragma once

#include <string>

#include "client/gfx/geometry.hpp"

namespace linefall::client::ui {

struct TextTarget {
  std::string id;
  Rect caret;  // In pixels. While composing, where the composition starts.
  bool is_secret = false;

  friend bool operator==(const TextTarget&, const TextTarget&) = default;
};

}  // namespace linefall::client::ui
