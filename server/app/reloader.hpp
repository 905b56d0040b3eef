// Reloads a running server's configuration when SIGHUP or an admin asks, and logs the warnings
// about its certificate. One thread at a time may use it.
#pragma once

#include <spdlog/fwd.h>

#include <string>
#include <vector>

#include "server/app/loaded_config.hpp"

namespace linefall::server {

class Server;

class Reloader {
 public:
  // `server` was started with `loaded`, which came from `sources`.
  Reloader(Server& server, ConfigSources sources, const LoadedConfig& loaded, spdlog::logger& log);

  // Does whatever is due. It reads files, so call it from no thread that serves players.
  void poll();
  Time drain_time() const { return drain_time_; }

 private:
  // An AdminReport, or an Error if nothing has changed.
  v1::ServerMessage reload();
  net::Credentials credentials_for(const LoadedConfig& loaded) const;
  std::vector<std::string> log_due_warnings();

  Server& server_;
  ConfigSources sources_;
  Config started_with_;
  spdlog::logger& log_;
  Time drain_time_;
  bool serves_own_key_;
  CertificateReminder reminder_;
};

}  // namespace linefall::server
