#include "server/session/server_context.hpp"

#include <utility>

#include "server/match/refusal.hpp"
#include "server/room/room_registry.hpp"
#include "server/room/room_runner.hpp"
#include "server/session/client_session.hpp"

namespace linefall::server {

ServerContext::ServerContext(Runtime& runtime, ContextOptions options)
    : directory_(std::make_unique<RoomRegistry>(runtime, std::move(options))) {}

ServerContext::~ServerContext() = default;

std::shared_ptr<SocketObserver> ServerContext::connect(const std::shared_ptr<Socket>& socket,
                                                       std::string identity, std::string address) {
  return std::make_shared<ClientSession>(
      *directory_, socket,
      ClientInfo{.identity = std::move(identity), .address = std::move(address)});
}

void ServerContext::reload(Policy policy, const std::function<BanList()>& read_bans) {
  directory_->access_control().reload_bans(read_bans);
  directory_->policy().set(std::move(policy));
}

bool ServerContext::is_admin(const std::string& identity) const {
  return directory_->policy().is_admin(identity);
}

v1::RoomList ServerContext::list_rooms(const std::string& after) const {
  return directory_->list(after);
}

void ServerContext::report_on(const std::string& room, RoomReport report) const {
  try {
    directory_->find(room)->inspect([report = std::move(report)](const Room& found) {
      if (found.is_public()) report(found.listing().summary, found.scoreboard());
    });
  } catch (const Refusal&) {
    return;  // A missing room must look just like a private one.
  }
}

ServerStats ServerContext::stats() const { return directory_->stats(); }

void ServerContext::drain(Time stops_by) { directory_->drain(stops_by); }

void ServerContext::stop_bots() { directory_->bot_worker().stop(); }

void ServerContext::cut_matches_short() {
  for (const auto& room : directory_->all()) room->cut_match_short();
}

}  // namespace linefall::server
