// What the command line asks of the desktop client.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "client/gfx/geometry.hpp"
#include "common/rules/presets.hpp"

namespace linefall::client::app {

struct Options {
  std::optional<std::string> server;
  std::string server_password;
  std::optional<std::string> room;
  bool watch = false;
  bool caster = false;
  bool key_backdrop = false;
  std::optional<Preset> solo;  // With the mode among its rules.
  std::optional<std::filesystem::path> replay;
  std::optional<std::string> name;  // In place of the one in the settings, for this run.
  std::optional<std::filesystem::path> profile;
  std::optional<Size> window_size;
};

struct ExitStatus {
  int value = 0;
};

// After --help, --version or wrong usage it has printed its answer, and returns how to exit.
std::variant<Options, ExitStatus> parse_options(int argc, char** argv);

}  // namespace linefall::client::app
