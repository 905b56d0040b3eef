// How the game starts: what a command line or a link asks for.
#pragma once

#include <optional>
#include <string>

#include "client/controls/keyboard_layout.hpp"
#include "client/core/links/link.hpp"
#include "client/gfx/geometry.hpp"
#include "common/rules/presets.hpp"

namespace linefall::client::app {

struct Options {
  std::optional<Link> link;  // A page gives its own address. `room`, `solo` and `name` overrule it.
  std::optional<std::string> server;
  std::string server_password;
  std::optional<std::string> room;
  bool watch = false;
  bool caster = false;
  bool key_backdrop = false;
  std::optional<Preset> solo;         // With the mode among its rules.
  std::optional<std::string> replay;  // A path in the Storage.
  std::optional<std::string> name;    // In place of the one in the settings, for this run.
  KeyboardLayout keyboard;            // Until a LayoutChanged.
  // These two are for the platform.
  std::optional<std::string> profile;
  std::optional<Size> window_size;
};

}  // namespace linefall::client::app
