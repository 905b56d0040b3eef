// What a server's host decides about its lobby.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "common/wire/limits.hpp"
#include "server/base/metrics_hooks.hpp"
#include "server/base/policy.hpp"
#include "server/bots/bot_limits.hpp"

namespace linefall::server {

class RecordStore;

// The reason, by identity, by address, or by `guest_ban_prefix` and an address.
using BanList = std::map<std::string, std::string>;
// Such a ban keeps out only those who come from the address without a key.
inline constexpr std::string_view guest_ban_prefix = "guests@";

// Hears an AdminReport or an Error, once, on any thread.
using AdminReply = std::function<void(const v1::ServerMessage&)>;

struct ContextOptions {
  // Every piece, hole and token comes from this, so a real server must draw it at random.
  std::array<std::uint8_t, 32> secret{};
  Policy policy;  // To start with.
  bool allows_pause = false;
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
  // Starts a reload for an admin, and must not wait for it. Empty where there is nothing to read.
  std::function<void(AdminReply)> reload;
  MetricsHooks metrics;
  RecordStore* record_store = nullptr;  // Without one, nothing is remembered.
  // Hears one printable line for each thing that a host would want to know, on any thread.
  std::function<void(const std::string&)> log = [](const std::string& /*line*/) {};
  // Likewise for what admins do, which a flood of other lines must not crowd out.
  std::function<void(const std::string&)> audit = [](const std::string& /*line*/) {};
};

}  // namespace linefall::server
