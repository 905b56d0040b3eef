// Where the lobby leaves finished matches, and asks about earlier ones. server/store keeps them in
// SQLite; the simulation checks them and keeps them in memory.
#pragma once

#include <functional>
#include <string>

#include "linefall/v1/client.pb.h"
#include "linefall/v1/server.pb.h"
#include "server/match/match_record.hpp"

namespace linefall::server {

// Safe to call from any thread. No call waits for the disk, and a reply may come on any thread.
class RecordStore {
 public:
  using Reply = std::function<void(const v1::ServerMessage&)>;

  virtual ~RecordStore() = default;

  // `wanted`, unless that name is another key's. A guest's identity is empty.
  virtual std::string name_for(const std::string& identity, const std::string& wanted) = 0;
  // Replies with MatchSaved when a crash can no longer lose it, or else with an Error. After an
  // Error that says it is not saved yet, MatchSaved follows once it is.
  virtual void save(MatchRecord record, Reply reply) = 0;
  // For ListMatches, GetReplay, GetPlayerRecord and GetLeaderboard. Replies once, perhaps with an
  // Error. `asker` is an identity, or empty for the public.
  virtual void ask(const v1::ClientMessage& search_request, const std::string& asker,
                   Reply reply) = 0;
  // Replies once: with an empty AdminReport, or an Error.
  virtual void pin(const v1::AdminOrder::Pin& order, Reply reply) = 0;
};

}  // namespace linefall::server
