#include "server/session/server_context.hpp"

#include <utility>

namespace linefall::server {
namespace {

// The first word is the run's id, which every client is told, so the rooms must not start from it.
KeyedRandom random_for_rooms(const KeyedRandom::Key& secret) {
  KeyedRandom random(secret);
  random.word();
  return random;
}

}  // namespace

ServerContext::ServerContext(Runtime& threads, ContextOptions chosen)
    : runtime(threads),
      options(std::move(chosen)),
      rooms({runtime, policy, bot_quota, bot_worker, options.record_store, options.metrics,
             options.log, options.allows_pause},
            random_for_rooms(options.secret), options.max_rooms_from) {}

void ServerContext::reload(Policy next, const std::function<BanList()>& read_bans) {
  access_control.reload_bans(read_bans);
  const bool revokes_viewers =
      !next.password.empty() && next.view_token != policy.get()->view_token;
  policy.set(std::move(next));
  if (!revokes_viewers) return;
  for (const ClientRegistry::Entry& entry : clients.entries()) {
    const auto connection = entry.client.is_view_only() ? entry.connection.lock() : nullptr;
    if (connection) {
      connection->expel({v1::ERROR_CODE_WRONG_SERVER_PASSWORD,
                         Message("server.needs_password", "this server needs a password")});
    }
  }
}

void ServerContext::drain(Time stops_by) {
  rooms.drain();
  v1::Announcement notice;
  const auto stopping =
      Message("server.stopping",
              "The server is stopping. Matches under way may finish, but no more will start.");
  notice.set_text(stopping.text);
  notice.set_id(stopping.id);
  notice.set_stops_by_us(stops_by.count());
  clients.announce(notice);
}

ServerStats ServerContext::stats() const {
  return {rooms.counts(), clients.size(), bot_quota.taken()};
}

}  // namespace linefall::server
