// The part of Room that keeps the token which lets a link's holder into a locked room.
#include "server/match/refusal.hpp"
#include "server/room/room.hpp"

namespace linefall::server {
namespace {

// Letters and digits alone, so that no program takes a part of a link for punctuation.
constexpr std::string_view invite_letters =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t invite_length = 22;  // 130 bits.

}  // namespace

// Whoever makes a room anew after a restart brings its token, so that its links go on working.
void Room::make_first_invite() {
  const bool is_usable = !config_.password.empty() && config_.invite.size() == invite_length &&
                         config_.invite.find_first_not_of(invite_letters) == std::string::npos;
  if (!is_usable) renew_invite();
}

// The host is left out, so that each Invite which it gets answers one request.
void Room::renew_invite() {
  config_.invite.clear();
  while (!config_.password.empty() && config_.invite.size() < invite_length)
    config_.invite += invite_letters[random_.below(static_cast<int>(invite_letters.size()))];
  for (const Member& member : roster_.members()) {
    if (member.id != roster_.host()) update_invite(member);
  }
}

bool Room::is_invited(const JoinRequest& request) const {
  return !config_.invite.empty() && is_same_secret(request.invite, config_.invite);
}

void Room::answer_invite_request(Member& from, const v1::GetInvite& request) {
  if (request.revoke()) {
    if (from.id != roster_.host())
      throw Refusal(v1::ERROR_CODE_NOT_HOST, "room.not_host", "only the room's host can do that");
    if (config_.password.empty()) {
      throw Refusal(v1::ERROR_CODE_WRONG_STATE, "room.nothing_to_revoke",
                    "anyone can enter a room that has no password, so there is nothing to revoke");
    }
    renew_invite();
  }
  from.follows_invite = true;
  update_invite(from);
}

void Room::update_invite(const Member& member) {
  if (!member.follows_invite || !member.is_connected() || member.client.is_view_only()) return;
  v1::ServerMessage message;
  message.mutable_invite()->set_token(config_.invite);
  outbox_.send(member.id, message);
}

}  // namespace linefall::server
