#include "client/core/links/invitation.hpp"

namespace linefall::client {

std::optional<Link> invitation_of(const Session& session, const std::string& base) {
  const std::optional<v1::RoomState>& room = session.room();
  if (!room || (room->has_password() && session.invite().empty())) return std::nullopt;
  const v1::Welcome& welcome = *session.welcome();
  return Link{.base = is_link_base(welcome.public_url()) ? welcome.public_url() : base,
              .to = Link::To::seat,
              .room = room->name(),
              .invite = room->has_password() ? session.invite() : "",
              .view_token = welcome.view_token()};
}

}  // namespace linefall::client
