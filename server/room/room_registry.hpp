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

class Directory {
 public:
  using RoomPtr = std::shared_ptr<RoomRunner>;

  Directory(Runtime& runtime, LobbyOptions options);

  Runtime& runtime() const { return runtime_; }
  const LobbyOptions& options() const { return options_; }

  CurrentPolicy& policy() { return policy_; }
  Doorman& doorman() { return doorman_; }
  Guestbook& guestbook() { return guestbook_; }
  BotQuota& bot_quota() { return bot_quota_; }
  Thinker& thinker() { return thinker_; }
  std::uint64_t run_id() const { return run_id_; }

  // These throw Refusal.
  RoomPtr find(const std::string& name) const;
  RoomPtr create(const Charter& charter);
  RoomPtr find_or_create(const Charter& charter);
  RoomPtr quick_play(const std::set<std::string>& kicked_from, const Visitor& visitor);

  std::vector<RoomPtr> all() const;
  v1::RoomList list(const std::string& after) const;
  Census census() const;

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
    std::string makers_address;
  };

  RoomPtr add(const Charter& charter);

  Runtime& runtime_;
  LobbyOptions options_;
  CurrentPolicy policy_{options_.policy};
  mutable std::mutex mutex_;
  KeyedRandom random_;
  std::uint64_t run_id_ = random_.word();
  Doorman doorman_{options_, policy_};
  Guestbook guestbook_;
  BotQuota bot_quota_{options_.bots.total};
  Thinker thinker_{runtime_, options_};
  std::optional<v1::Announcement> stop_notice_;
  std::map<std::string, int> rooms_by_address_;
  std::map<std::string, Entry> rooms_;  // By the comparison key of the name.
};

}  // namespace linefall::server
