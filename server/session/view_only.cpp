#include "server/session/view_only.hpp"

#include "server/match/refusal.hpp"

namespace linefall::server {
namespace {

bool is_only_viewing(const v1::ClientMessage& message) {
  using Request = v1::ClientMessage;
  switch (message.body_case()) {
    case Request::kPing:
    case Request::kListRooms:
    case Request::kLeaveRoom:
    case Request::kSetFocus:
    case Request::kListMatches:
    case Request::kGetReplay:
    case Request::kGetPlayerRecord:
    case Request::kGetLeaderboard: return true;
    case Request::kJoinRoom:
      return message.join_room().role() == v1::ROLE_SPECTATOR &&
             !message.join_room().has_create_if_missing();
    case Request::kSetRole: return message.set_role().role() == v1::ROLE_SPECTATOR;
    default: return false;
  }
}

}  // namespace

void require_only_viewing(const v1::ClientMessage& message) {
  if (is_only_viewing(message)) return;
  // The code that any spectator gets, on which a reconnecting client joins the room again.
  const v1::ErrorCode code =
      message.has_resume_seat() ? v1::ERROR_CODE_NO_SUCH_SEAT : v1::ERROR_CODE_VIEW_ONLY;
  throw Refusal(code, "server.view_only",
                "this link is only for watching: to take part, give the server's password");
}

}  // namespace linefall::server
