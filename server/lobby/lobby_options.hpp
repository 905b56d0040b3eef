// What a server's host decides about its lobby.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "common/rules/presets.hpp"
#include "common/wire/limits.hpp"
#include "server/lobby/bot_limits.hpp"
#include "server/lobby/meter.hpp"

namespace linefall::server {

class Archive;

// The reason, by identity or by address.
using BanList = std::map<std::string, std::string>;

struct LobbyOptions {
  // Every piece, hole and token comes from this, so a real server must draw it at random.
  std::array<std::uint8_t, 32> secret{};
  std::vector<Preset> presets = built_in_presets();
  bool allows_pause = false;
  std::string motd;
  std::string password;          // Empty for none.
  std::set<std::string> admins;  // Identities.
  int max_rooms = default_max_rooms;
  BotLimits bots;
  // How many of the open rooms may have been made from this address.
  std::function<int(const std::string&)> max_rooms_from = [](const std::string& /*address*/) {
    return highest_max_rooms;
  };
  // The address that an admin's text spells, as visitors have it. Empty if it is none.
  std::function<std::string(const std::string&)> address_in = [](const std::string& /*text*/) {
    return std::string();
  };
  BanList bans;
  // Hears the whole list after each change, on any thread but one call at a time. It may throw.
  std::function<void(const BanList&)> keep_bans = [](const BanList& /*bans*/) {};
  Meter meter;
  Archive* archive = nullptr;  // Without one, nothing is remembered.
  // Hears one printable line for each thing that a host would want to know, on any thread.
  std::function<void(const std::string&)> log = [](const std::string& /*line*/) {};
  // Likewise for what admins do, which a flood of other lines must not crowd out.
  std::function<void(const std::string&)> audit = [](const std::string& /*line*/) {};
};

}  // namespace linefall::server
