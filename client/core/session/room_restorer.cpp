#include "client/core/session/room_restorer.hpp"

#include <algorithm>
#include <utility>

#include "client/core/session/requests.hpp"

namespace linefall::client {
namespace {

const v1::Member* same_person_in(const v1::RoomState& room, const v1::Member& old) {
  const auto found = std::ranges::find_if(room.members(), [&](const v1::Member& member) {
    return member.connected() && member.bot_level() == 0 && member.name() == old.name() &&
           member.identity() == old.identity();
  });
  return found == room.members().end() ? nullptr : &*found;
}

v1::ClientMessage add_bot_like(const v1::Member& old) {
  v1::ClientMessage message =
      requests::add_bot(static_cast<int>(old.bot_level()), static_cast<int>(old.bot_milli_pps()));
  message.mutable_add_bot()->set_team(old.team());
  message.mutable_add_bot()->set_attack_percent(old.attack_percent());
  return message;
}

}  // namespace

void RoomRestorer::follow(const v1::RoomState& room, const v1::Member& me,
                          std::vector<v1::ClientMessage>& outgoing) {
  if (!has_own_place_ && old_.room.has_password() && !room.has_password()) {
    outgoing.push_back(requests::leave_room());  // A stranger has taken the name.
    until_ = Time::min();
    return;
  }
  if (!std::exchange(has_own_place_, true)) restore_own_place(me, outgoing);
  if (room.host() != me.id()) return;
  if (old_.room.host() == old_.me.id()) {
    restore_members(room, outgoing);
  } else {
    restore_host(room, outgoing);
  }
}

void RoomRestorer::restore_own_place(const v1::Member& me,
                                     std::vector<v1::ClientMessage>& outgoing) const {
  if (old_.me.role() != v1::ROLE_PLAYER) return;
  if (me.role() == v1::ROLE_SPECTATOR) outgoing.push_back(requests::set_role(v1::ROLE_PLAYER));
  if (old_.room.setup().format() == v1::FORMAT_TEAMS)
    outgoing.push_back(requests::set_team(me.id(), static_cast<int>(old_.me.team())));
}

void RoomRestorer::restore_members(const v1::RoomState& room,
                                   std::vector<v1::ClientMessage>& outgoing) {
  auto& pending = *old_.room.mutable_members();
  for (auto old = pending.begin(); old != pending.end();) {
    if (old->bot_level() > 0) {
      outgoing.push_back(add_bot_like(*old));
    } else if (const v1::Member* member = same_person_in(room, *old)) {
      if (member->attack_percent() != old->attack_percent()) {
        outgoing.push_back(
            requests::set_attack_percent(member->id(), static_cast<int>(old->attack_percent())));
      }
    } else {
      ++old;
      continue;
    }
    old = pending.erase(old);
  }
}

void RoomRestorer::restore_host(const v1::RoomState& room,
                                std::vector<v1::ClientMessage>& outgoing) {
  const auto old = std::ranges::find(old_.room.members(), old_.room.host(), &v1::Member::id);
  if (old == old_.room.members().end()) return;
  const v1::Member* host = same_person_in(room, *old);
  if (host == nullptr || host->id() == room.host()) return;
  outgoing.push_back(requests::hand_over(host->id()));
  old_.room.clear_members();
}

}  // namespace linefall::client
