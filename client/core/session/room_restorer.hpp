// Puts a room that has been made anew back as it was. Each member does its own part: it takes its
// role and team, whoever made the room hands it to its host, and the host sets bots and handicaps.
#pragma once

#include <vector>

#include "client/core/session/rejoin.hpp"

namespace linefall::client {

class RoomRestorer {
 public:
  RoomRestorer(Place old, Time now) : old_(std::move(old)), until_(now + longest_wait_for_room) {}

  // Those who come later are newcomers.
  bool is_over(Time now) const { return now >= until_; }
  // Adds the requests that this state of the room makes possible. None is made twice.
  void follow(const v1::RoomState& room, const v1::Member& me,
              std::vector<v1::ClientMessage>& outgoing);

 private:
  void restore_own_place(const v1::Member& me, std::vector<v1::ClientMessage>& outgoing) const;
  void restore_members(const v1::RoomState& room, std::vector<v1::ClientMessage>& outgoing);
  void restore_host(const v1::RoomState& room, std::vector<v1::ClientMessage>& outgoing);

  Place old_;  // A member is removed from its room once it has been restored.
  Time until_;
  bool has_own_place_ = false;
};

}  // namespace linefall::client
