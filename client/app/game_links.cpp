// The part of Game that follows links, and says which link leads to what it shows.
#include "client/app/game.hpp"
#include "client/core/session/requests.hpp"

namespace linefall::client::app {

void Game::open(const Link& link, Time now) {
  link_ = link;
  scene_.is_overlay = link.to == Link::To::overlay;
  if (scene_.is_overlay) scene_.form.watching.is_casting = true;
  if (!link.name.empty()) scene_.form.name = link.name;
  next_intent_.reset();
  if (link.is_to_room()) {
    const v1::Role role = link.to == Link::To::seat ? v1::ROLE_PLAYER : v1::ROLE_SPECTATOR;
    next_intent_ = JoinIntent{link.room, requests::join_room(link.room, role)};
  }
  run(ui::Connect{own_server_ ? own_server_->address : server_of(link)}, now);
}

Link Game::location() const { return link_; }

}  // namespace linefall::client::app
