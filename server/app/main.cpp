// linefall-server: reads its configuration, then serves until it is told to stop.

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <CLI/CLI.hpp>
#include <cstdlib>
#include <iostream>
#include <thread>

#include "common/net/stop_signals.hpp"
#include "common/system/standard_streams.hpp"
#include "common/text/text.hpp"
#include "server/app/config.hpp"
#include "server/app/invite_links.hpp"
#include "server/app/loaded_config.hpp"
#include "server/app/reload_signal.hpp"
#include "server/app/reloader.hpp"
#include "server/net/file_descriptors.hpp"
#include "server/net/server.hpp"
#include "server/web/health.hpp"
#include "server/web/metrics.hpp"
#include "server/web/web_server.hpp"

namespace linefall::server {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_usage = 2;
constexpr std::int64_t bytes_per_mib = std::int64_t{1024} * 1024;
constexpr Time poll_interval = std::chrono::milliseconds{100};
constexpr Time longest_hurried_stop = std::chrono::seconds{5};

const char* placeholder_for(ConfigKey::Kind kind) {
  switch (kind) {
    case ConfigKey::Kind::address: return "HOST:PORT";
    case ConfigKey::Kind::folder: return "DIR";
    case ConfigKey::Kind::file: return "FILE";
    case ConfigKey::Kind::number: return "N";
    case ConfigKey::Kind::list: return "A,B,...";
    case ConfigKey::Kind::boolean: return "true|false";
    case ConfigKey::Kind::text: break;
  }
  return "TEXT";
}

void declare_flags(CLI::App& app) {
  app.set_version_flag("--version", "linefall-server " LINEFALL_VERSION);
  for (const ConfigKey& key : config_keys()) {
    CLI::Option* const option = key.kind == ConfigKey::Kind::boolean
                                    ? app.add_flag(key.flag())->expected(0, 1)
                                    : app.add_option(key.flag());
    option->description(std::string(key.description))
        ->type_name(placeholder_for(key.kind))
        ->default_str(key.get(Config{}))
        ->envname(key.variable());
  }
  app.add_option("--config")
      ->description("A TOML file of the settings above; flags and variables beat it")
      ->type_name("FILE")
      ->envname("LINEFALL_CONFIG");
  app.add_flag("--check")->description(
      "Ask the server that runs at --http whether it is healthy, and exit");
  app.add_option("--backup")
      ->description("Copy the records in --data-dir to a new file, even while a server runs; exit")
      ->type_name("FILE")
      ->excludes("--check");
  app.add_flag("--check-config")
      ->description("Check the configuration, certificate, key, presets and bans; exit with 0 or 2")
      ->excludes("--check", "--backup");
}

// CLI11 has already put each flag before its variable.
ConfigSources config_sources(const CLI::App& app) {
  ConfigSources sources;
  const CLI::Option& file = *app.get_option("--config");
  if (!file.empty()) sources.file = file.as<std::string>();
  for (const ConfigKey& key : config_keys()) {
    const CLI::Option& option = *app.get_option(key.flag());
    if (!option.empty()) sources.overrides[key.name] = option.as<std::string>();
  }
  return sources;
}

ServerOptions server_options(const LoadedConfig& loaded, const Metrics& metrics,
                             spdlog::logger& log) {
  const Config& config = loaded.config;
  const ConnectionLimits limits = make_room_for_connections(config.connections, config.threads);
  if (limits.total < config.connections.total) {
    log.warn("the limit on open files leaves room for {} connections, not {}: raise `ulimit -Hn`",
             limits.total, config.connections.total);
  }
  return {.listen = config.listen,
          .lan_port = config.lan_port == 0
                          ? std::nullopt
                          : std::optional(static_cast<std::uint16_t>(config.lan_port)),
          .name = config.name,
          .data_dir = config.data_dir,
          .store = {.replay_limit_bytes = config.replay_limit_mib * bytes_per_mib},
          .credentials = loaded.credentials,
          .threads = config.threads,
          .policy = loaded.policy,
          .allows_reload_requests = true,
          .bots = config.bots,
          .metrics = metrics.game_hooks(),
          .connections = {.limits = limits,
                          .hello_timeout = config.timeouts.handshake,
                          .metrics = metrics.traffic_hooks(),
                          .trusted_proxies = config.trusted_proxies},
          .timeouts = config.timeouts,
          .log = std::make_shared<spdlog::logger>("server", rate_limited(log.sinks().front()))};
}

// Returns when no match is left, when the time to drain has passed, or at a second signal.
void let_matches_finish(Server& game, Reloader& reloader, const net::StopSignals& signals,
                        spdlog::logger& log) {
  const Time limit = reloader.drain_time();
  const Time deadline = net::steady_now() + limit;
  game.drain(deadline);
  const auto matches = [&] { return game.context().stats().matches; };
  if (matches() == 0) return;
  log.info("draining for up to {} s, or until a second signal; matches under way: {}",
           limit / std::chrono::seconds{1}, matches());
  while (matches() > 0) {
    if (net::steady_now() >= deadline || signals.wait_for(poll_interval, 2)) {
      log.warn("matches cut short: {}", matches());
      return;
    }
    reloader.poll();
  }
}

// Ends the process soon after a second signal, even if a thread or the disk is stuck.
std::jthread start_watchdog(const net::StopSignals& signals, spdlog::logger& log) {
  return std::jthread([&signals, &log](const std::stop_token& finished) {
    while (!signals.wait_for(poll_interval, 2)) {
      if (finished.stop_requested()) return;
    }
    const Time deadline = net::steady_now() + longest_hurried_stop;
    while (net::steady_now() < deadline) {
      if (finished.stop_requested()) return;
      std::this_thread::sleep_for(poll_interval);
    }
    log.error("stopped before everything was saved");
    std::_Exit(exit_failure);
  });
}

void serve(const ConfigSources& sources, const Config& config, spdlog::logger& log) {
  const net::StopSignals signals;
  const std::jthread watchdog = start_watchdog(signals, log);
  log.info("linefall-server {}, threads: {}, data folder: {}", LINEFALL_VERSION, config.threads,
           std::filesystem::absolute(config.data_dir).string());
  {
    const Metrics metrics;
    const LoadedConfig loaded = load_config(config);
    Server game(server_options(loaded, metrics, log));
    Reloader reloader(game, sources, loaded, log);
    const WebServer http(game, metrics, config.http);
    log.info("listening for HTTP on {}", to_string(http.address()));
    for (const std::string& link : links_to(game.address(), config.public_url))
      log.info("invite players with {}", link);
    if (config.public_url.empty())
      log.info("players elsewhere need your public address in that link: see public_url");
    while (!signals.wait_for(poll_interval)) reloader.poll();
    let_matches_finish(game, reloader, signals, log);
    log.info("stopping");
  }
  log.info("stopped");
}

int status_after(const std::exception& error) {
  return dynamic_cast<const ConfigError*>(&error) == nullptr ? exit_failure : exit_usage;
}

int serve_with_log(const ConfigSources& sources, const Config& config) {
  spdlog::logger log("main", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  log.set_formatter(log_formatter(config.log_format));
  try {
    serve(sources, config, log);
    return 0;
  } catch (const std::exception& error) {
    if (config.log_format == LogFormat::text) throw;
    log.error("{}", error.what());  // Whatever collects the log expects nothing but JSON.
    return status_after(error);
  }
}

void check_config(const Config& config) {
  const LoadedConfig loaded = load_config(config);
  check_data_folder(config);
  for (const std::string& warning : certificate_warnings(loaded.certificate, calendar_now())) {
    std::cerr << "linefall-server: warning: " << printable(warning) << '\n';
  }
  std::cout << "ok\n";
}

int run(int argc, char** argv) {
  block_reload_signal();
  guard_standard_streams();
  prepare_standard_streams();
  CLI::App app("The server of Linefall, a multiplayer falling-block game.", "linefall-server");
  app.allow_windows_style_options(false);  // A path or a name may start with a slash.
  declare_flags(app);
  try {
    app.parse(argc, argv);
    const ConfigSources sources = config_sources(app);
    const Config config = sources.read();
    if (app.count("--check") > 0) {
      std::cout << printable(check_health(config.http)) << '\n';
    } else if (app.count("--check-config") > 0) {
      check_config(config);
    } else if (app.count("--backup") > 0) {
      back_up_records(config.data_dir, app.get_option("--backup")->as<std::string>());
    } else {
      return serve_with_log(sources, config);
    }
    return 0;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : exit_usage;
  }
}

}  // namespace
}  // namespace linefall::server

int main(int argc, char** argv) {
  try {
    return linefall::server::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "linefall-server: " << linefall::printable(error.what()) << '\n';
    return linefall::server::status_after(error);
  }
}
