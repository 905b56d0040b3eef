// The whole game server, short of sockets, threads and clocks. Safe to call from any thread.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "linefall/v1/server.pb.h"
#include "server/base/runtime.hpp"
#include "server/match/scoreboard.hpp"
#include "server/session/context_options.hpp"
#include "server/session/server_stats.hpp"

namespace linefall::server {

class RoomRegistry;

class ServerContext {
 public:
  // `runtime` must have dropped all its tasks before either it or the lobby is destroyed.
  ServerContext(Runtime& runtime, ContextOptions options);
  ServerContext(const ServerContext&) = delete;
  ServerContext& operator=(const ServerContext&) = delete;
  ~ServerContext();

  // `identity` is the SHA-256 of the client's public key in hex, or empty for a guest. The line
  // holds the socket weakly; the socket must hold the line until it has called `on_closed`.
  std::shared_ptr<SocketObserver> connect(const std::shared_ptr<Socket>& socket,
                                          std::string identity, std::string address = "unknown");

  // Drops nobody: a new password or ban counts for those who connect from now on, and open rooms
  // keep their setups. If `read_bans` throws, nothing changes.
  void reload(Policy policy, const std::function<BanList()>& read_bans);
  bool is_admin(const std::string& identity) const;

  ServerStats stats() const;
  v1::RoomList list_rooms(const std::string& after) const;

  using RoomReport = std::function<void(const v1::RoomSummary&, const std::optional<Scoreboard>&)>;
  // Calls `report` on the room's strand, or drops it if there is no public room of that name.
  void report_on(const std::string& room, RoomReport report) const;

  // No room is made and no match starts from now on, and everyone is told.
  void drain(Time stops_by);
  // Asks every room to end its match and hand it to the archive.
  void cut_matches_short();
  // No bot starts a thought from now on.
  void stop_bots();

 private:
  std::unique_ptr<RoomRegistry> directory_;
};

}  // namespace linefall::server
