// All that spans rooms: their names and summaries, who is connected, who may be, and what bots may
// take. Safe to call from any thread.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "server/access/access_control.hpp"
#include "server/base/runtime.hpp"
#include "server/bots/bot_quota.hpp"
#include "server/bots/bot_worker.hpp"
#include "server/match/keyed_random.hpp"
#include "server/room/room.hpp"
#include "server/session/client_registry.hpp"
#include "server/session/context_options.hpp"
#include "server/session/server_stats.hpp"

namespace linefall::server {

class RoomRunner;

class RoomRegistry {
 public:
  using RoomPtr = std::shared_ptr<RoomRunner>;

  RoomRegistry(Runtime& runtime, ContextOptions options);

  Runtime& runtime() const { return runtime_; }
  const ContextOptions& options() const { return options_; }

  CurrentPolicy& policy() { return policy_; }
  AccessControl& access_control() { return access_control_; }
  ClientRegistry& clients() { return clients_; }
  BotQuota& bot_quota() { return bot_quota_; }
  BotWorker& bot_worker() { return bot_worker_; }
  std::uint64_t run_id() const { return run_id_; }

  // These throw Refusal.
  RoomPtr find(const std::string& name) const;
  RoomPtr create(const RoomConfig& config);
  RoomPtr find_or_create(const RoomConfig& config);
  RoomPtr quick_play(const std::set<std::string>& kicked_from, const ClientInfo& client);

  std::vector<RoomPtr> all() const;
  v1::RoomList list(const std::string& after) const;
  ServerStats stats() const;

  void announce(const v1::Announcement& announcement);
  // No room is made and no match starts from now on, and everyone is told.
  void drain(Time stops_by);
  std::optional<v1::Announcement> stop_notice() const;

  void update(RoomListing listing);
  // Leaves alone a newer room that has taken the name.
  void remove(const std::string& name, const RoomRunner& room);

 private:
  struct Entry {
    RoomPtr room;
    RoomListing listing;
    std::string creator_address;
  };

  RoomPtr add(const RoomConfig& config);

  Runtime& runtime_;
  ContextOptions options_;
  CurrentPolicy policy_{options_.policy};
  mutable std::mutex mutex_;
  KeyedRandom random_;
  std::uint64_t run_id_ = random_.word();
  AccessControl access_control_{options_, policy_};
  ClientRegistry clients_;
  BotQuota bot_quota_{options_.bots.total};
  BotWorker bot_worker_{runtime_, options_};
  std::optional<v1::Announcement> stop_notice_;
  std::map<std::string, int> rooms_by_address_;
  std::map<std::string, Entry> rooms_;  // By the comparison key of the name.
};

}  // namespace linefall::server
