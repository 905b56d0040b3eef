#include "server/session/server_context.hpp"

#include <utility>

#include "server/match/refusal.hpp"
#include "server/room/room_registry.hpp"
#include "server/room/room_runner.hpp"
#include "server/session/client_session.hpp"

namespace linefall::server {

Lobby::Lobby(Runtime& runtime, LobbyOptions options)
    : directory_(std::make_unique<Directory>(runtime, std::move(options))) {}

Lobby::~Lobby() = default;

std::shared_ptr<Line> Lobby::connect(const std::shared_ptr<Socket>& socket, std::string identity,
                                     std::string address) {
  return std::make_shared<ClientLine>(
      *directory_, socket, Visitor{.identity = std::move(identity), .address = std::move(address)});
}

void Lobby::reload(Policy policy, const std::function<BanList()>& read_bans) {
  directory_->doorman().reload_bans(read_bans);
  directory_->policy().set(std::move(policy));
}

bool Lobby::is_admin(const std::string& identity) const {
  return directory_->policy().is_admin(identity);
}

v1::RoomList Lobby::list_rooms(const std::string& after) const { return directory_->list(after); }

void Lobby::report_on(const std::string& room, RoomReport report) const {
  try {
    directory_->find(room)->inspect([report = std::move(report)](const Room& found) {
      if (found.is_public()) report(found.listing().summary, found.scoreboard());
    });
  } catch (const Refusal&) {
    return;  // A missing room must look just like a private one.
  }
}

Census Lobby::census() const { return directory_->census(); }

void Lobby::drain(Time stops_by) { directory_->drain(stops_by); }

void Lobby::stop_bots() { directory_->thinker().stop(); }

void Lobby::cut_matches_short() {
  for (const auto& room : directory_->all()) room->cut_match_short();
}

}  // namespace linefall::server
