// The command line as typed, and what it means. Whatever is wrong with it is std::invalid_argument.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "client/cli/attendee.hpp"
#include "client/link/link.hpp"
#include "common/rules/presets.hpp"

namespace linefall::client {

struct Arguments {
  bool json = false;
  std::optional<std::string> profile;

  std::string server;
  std::optional<std::string> trusted_key;
  std::optional<std::string> name;
  std::string room;
  int matches = 1;

  std::string preset{default_preset};
  std::vector<std::string> changes;
  int players = 2;
  int level = default_bot_level;
  std::optional<double> pps;

  std::optional<std::filesystem::path> profile_dir() const;
  LinkOptions link_options(const std::string& default_name) const;
  Plan spectator_plan() const;
  Plan bot_plan() const;
};

}  // namespace linefall::client
