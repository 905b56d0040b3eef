#include "server/app/reloader.hpp"

#include <fmt/format.h>
#include <spdlog/logger.h>

#include "common/text/text.hpp"
#include "server/app/reload_signal.hpp"
#include "server/net/server.hpp"

namespace linefall::server {

Reloader::Reloader(Server& server, ConfigSources sources, const LoadedConfig& loaded,
                   spdlog::logger& log)
    : server_(server),
      sources_(std::move(sources)),
      started_with_(loaded.config),
      log_(log),
      drain_time_(loaded.config.drain_time),
      serves_own_key_(!loaded.config.tls_key),
      reminder_(loaded.certificate) {
  log_due_warnings();
}

void Reloader::poll() {
  const std::vector<Reply> orders = server_.take_reload_requests();
  if (take_reload_signal() || !orders.empty()) {
    const v1::ServerMessage outcome = reload();
    for (const Reply& reply : orders) reply(outcome);
  }
  log_due_warnings();
}

v1::ServerMessage Reloader::reload() {
  v1::ServerMessage outcome;
  std::vector<std::string> needs_restart;
  try {
    Config config = sources_.read();
    needs_restart = keys_that_need_restart(started_with_, config);
    config.data_dir = started_with_.data_dir;  // The key and the presets are still those in it.
    LoadedConfig loaded = load_config(config);
    server_.reload(std::move(loaded.policy), credentials_for(loaded));
    serves_own_key_ = !config.tls_key;
    drain_time_ = config.drain_time;
    reminder_ = CertificateReminder(std::move(loaded.certificate));
  } catch (const std::exception& error) {
    const auto problem =
        Refusal(v1::ERROR_CODE_INVALID, "admin.reload_failed",
                "the reload failed, and nothing has changed: {}", printable(error.what()));
    log_.error("{}", problem.what());
    return problem.message();
  }

  v1::AdminReport& report = *outcome.mutable_admin_report();
  for (const std::string& warning : log_due_warnings()) report.add_warnings(printable(warning));
  for (const std::string& name : needs_restart) report.add_needs_restart(name);
  if (!needs_restart.empty()) {
    log_.warn("these settings have changed, but need a restart: {}",
              fmt::to_string(fmt::join(needs_restart, ", ")));
  }
  log_.info("reloaded; the server's key is {}", server_.fingerprint());
  return outcome;
}

net::Credentials Reloader::credentials_for(const LoadedConfig& loaded) const {
  if (loaded.credentials) return *loaded.credentials;
  const std::filesystem::path file = loaded.config.data_dir / server_key_file_name;
  // A new key would alarm every player who has pinned the present one.
  if (serves_own_key_) {
    throw ConfigError(file.string() + " is gone; restore it, or restart to get a new key");
  }
  return net::Credentials::kept_in(file);
}

std::vector<std::string> Reloader::log_due_warnings() {
  std::vector<std::string> warnings = reminder_.take_due(calendar_now());
  for (const std::string& warning : warnings) log_.warn("{}", warning);
  return warnings;
}

}  // namespace linefall::server
