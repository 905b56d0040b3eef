// The running game server: a lobby with threads and a listening socket. linefall-server runs one,
// and so does a client that plays alone.
#pragma once

#include <spdlog/fwd.h>

#include <atomic>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/net/connection.hpp"
#include "common/net/listener.hpp"
#include "server/host/lan_beacon.hpp"
#include "server/host/switchboard.hpp"
#include "server/host/threaded_runtime.hpp"
#include "server/lobby/lobby.hpp"
#include "server/store/store.hpp"

namespace linefall::server {

struct ServerOptions {
  net::Address listen{"127.0.0.1", 0};  // Port 0 takes any free port.
  // The UDP port on which it answers searches, at the host of `listen`.
  std::optional<std::uint16_t> lan_port;
  std::string name;  // Shown to those who search.
  // Without one nothing is kept on disk, and the server's key is new every time.
  std::optional<std::filesystem::path> data_dir;
  bool keeps_key = true;  // If false, the data folder holds only records: no key and no bans.
  StoreOptions store;
  std::optional<net::Credentials> credentials;  // In place of a key of its own making.
  std::vector<Preset> presets = built_in_presets();
  int threads = 1;
  bool allows_pause = false;
  std::string motd;
  std::string password;          // Empty for none.
  std::set<std::string> admins;  // Identities.
  int max_rooms = default_max_rooms;
  BotLimits bots;
  Think think = linefall::think;
  Meter meter;
  SwitchboardOptions connections;
  net::Timeouts timeouts;
  std::shared_ptr<spdlog::logger> log;  // Null for none.
};

class Server {
 public:
  // Listening by the time it returns. Throws std::runtime_error if it cannot.
  explicit Server(const ServerOptions& options);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  // Cuts its matches short and saves them. Then it tells the clients that it is stopping, and gives
  // them a moment to hear it.
  ~Server();

  const net::Address& address() const { return listener_.address(); }
  std::string fingerprint() const { return credentials_.fingerprint(); }
  // False if one of its threads is stuck.
  bool is_healthy();
  // From now on no match starts, and everyone is told that the server will stop by `stops_by`.
  void drain(Time stops_by);
  bool is_draining() const { return is_draining_; }
  int connection_count() { return switchboard_.connection_count(); }
  const Lobby& lobby() const { return lobby_; }
  // Null without a data folder.
  Store* store() { return store_.get(); }

 private:
  void save_matches_under_way();
  net::Listener::Handlers listener_handlers(net::Timeouts timeouts);
  void answer_searches(std::uint16_t port, const std::string& name);

  std::shared_ptr<spdlog::logger> log_;
  net::Credentials credentials_;
  std::atomic<bool> is_draining_ = false;
  std::shared_ptr<spdlog::logger> store_log_;  // Apart, so that its lines are rationed apart.
  std::unique_ptr<Store> store_;
  ThreadedRuntime runtime_;
  Lobby lobby_;
  Switchboard switchboard_;
  net::Listener listener_;
  std::optional<LanBeacon> beacon_;
};

}  // namespace linefall::server
