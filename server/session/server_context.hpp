// The services that all sessions share: the whole game server, but for sockets, threads and clocks.
// Each part is safe to call from any thread.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>

#include "server/access/access_control.hpp"
#include "server/access/link_codes.hpp"
#include "server/bots/bot_limits.hpp"
#include "server/room/room_registry.hpp"
#include "server/session/client_registry.hpp"

namespace linefall::server {

struct ContextOptions {
  // Every piece, hole and token comes from this, so a real server must draw it at random.
  KeyedRandom::Key secret{};
  Policy policy;  // To start with.
  bool allows_pause = false;
  BotLimits bots;
  RoomRegistry::AddressLimit max_rooms_from = [](const std::string& /*address*/) {
    return highest_max_rooms;
  };
  // The address that an admin's text spells, in the form that clients have. Empty if it is none.
  std::function<std::string(const std::string&)> address_in = [](const std::string& /*text*/) {
    return std::string();
  };
  BanList bans;
  SaveBans keep_bans = [](const BanList& /*bans*/) {};
  // Starts a reload for an admin, and must not wait for it. Empty where there is nothing to read.
  std::function<void(Reply)> reload;
  MetricsHooks metrics;
  RecordStore* record_store = nullptr;  // Without one, nothing is saved.
  Log log = [](const std::string& /*line*/) {};
  // For what admins do, which a flood of other lines must not crowd out.
  Log audit = [](const std::string& /*line*/) {};
};

struct ServerStats : RoomRegistry::Counts {
  int people = 0;  // Connections that have been welcomed.
  int bots = 0;
};

struct ServerContext {
  // `threads` must have dropped all its tasks before either it or the context is destroyed.
  ServerContext(Runtime& threads, ContextOptions chosen);

  // Drops only those whose view token it revokes: a new password or ban counts for those who
  // connect from now on, and open rooms keep their setups. If `read_bans` throws, nothing changes.
  void reload(Policy next, const std::function<BanList()>& read_bans);
  // No room is made and no match starts from now on, and everyone is told.
  void drain(Time stops_by);
  ServerStats stats() const;

  Runtime& runtime;
  const ContextOptions options;
  const std::uint64_t run_id = KeyedRandom(options.secret).word();
  CurrentPolicy policy{options.policy};
  AccessControl access_control{policy, options.bans, options.keep_bans, options.log};
  ClientRegistry clients;
  LinkCodes link_codes;
  // Rises when a key is linked or revoked, before its connections are looked for in `clients`.
  std::atomic<std::uint64_t> key_changes = 0;
  BotQuota bot_quota{options.bots.total};
  BotWorker bot_worker{runtime, options.bots.cpu_percent, options.metrics};
  RoomRegistry rooms;
};

}  // namespace linefall::server
