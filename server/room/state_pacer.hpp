// Limits the rate of RoomState for each member of a room, and merges the changes in between. A
// state is whole and may be large, so each member has a budget in bytes. Whoever asked for a change
// is answered at once, which costs the others nothing.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "linefall/v1/room.pb.h"
#include "server/match/outbox.hpp"

namespace linefall::server {

// A RoomState as one group of members sees it, encoded once.
class SharedState {
 public:
  // False if nothing differs.
  bool update(v1::RoomState state);

  const v1::RoomState& state() const { return state_; }

 private:
  friend class StatePacer;

  v1::RoomState state_;
  Frame frame_;
  std::shared_ptr<const std::string> without_spectators_;
  std::map<MemberId, int> index_of_;
};

class StatePacer {
 public:
  // Sends it at once, as a frame that no later one replaces.
  void welcome(MemberId member, const SharedState& shared, Outbox& outbox, Time now);
  void remove(MemberId member) { readers_.erase(member); }
  // The member's next offer is sent whatever its budget.
  void note_request(MemberId member) { readers_.at(member).has_asked = true; }

  // False if the member lacks this state, and must be offered it again later.
  bool offer(MemberId member, const SharedState& shared, Outbox& outbox, Time now);

 private:
  // What a member would act on at once.
  struct OwnFacts {
    v1::Role role = v1::ROLE_SPECTATOR;
    bool is_ready = false;
    bool is_host = false;
    bool is_playing = false;

    friend bool operator==(const OwnFacts&, const OwnFacts&) = default;
  };

  // The first three are as it was last sent.
  struct Reader {
    std::shared_ptr<const std::string> bytes;
    std::shared_ptr<const std::string> without_spectators;
    OwnFacts facts;
    Time paid_until{};
    bool has_asked = false;
  };

  static OwnFacts facts_of(MemberId member, const SharedState& shared);
  static Time time_to_send(std::size_t bytes, const OwnFacts& facts);

  std::map<MemberId, Reader> readers_;
};

}  // namespace linefall::server
