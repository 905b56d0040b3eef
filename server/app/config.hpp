// What a host can configure. One table drives the flags, the variables and the TOML file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/address.hpp"
#include "common/net/connection.hpp"
#include "common/net/networks.hpp"
#include "common/wire/limits.hpp"
#include "server/app/logs.hpp"
#include "server/base/policy.hpp"
#include "server/bots/bot_limits.hpp"
#include "server/net/connection_limiter.hpp"
#include "server/store/store.hpp"

namespace linefall::server {

inline constexpr int max_threads = 256;
inline constexpr int max_replay_limit_mib = 100'000'000;

class ConfigError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

int default_threads();

struct Config {
  net::Address listen{"0.0.0.0", default_game_port};
  net::Address http{"127.0.0.1", default_http_port};
  std::string public_url;
  net::Networks trusted_proxies;
  int lan_port = default_lan_port;  // 0 for none.
  std::string name;
  std::filesystem::path data_dir = "linefall-data";
  std::optional<std::filesystem::path> presets;    // By default `presets` in the data folder.
  std::optional<std::filesystem::path> downloads;  // By default `downloads` in the data folder.
  std::set<std::string> rated_presets = default_rated_presets();
  int replay_limit_mib = default_replay_limit_mib;
  int threads = default_threads();
  std::string motd;
  std::string password;
  std::optional<std::filesystem::path> password_file;
  bool keys_only = false;
  std::set<std::string> admins;
  std::optional<std::filesystem::path> tls_certificate;
  std::optional<std::filesystem::path> tls_key;
  ConnectionLimits connections;
  int max_rooms = default_max_rooms;
  BotLimits bots;
  net::Timeouts timeouts;
  Time drain_time = default_drain_time;
  LogFormat log_format = LogFormat::text;
  std::optional<std::filesystem::path> file;  // Where it was read from.
};

struct ConfigKey {
  enum class Kind : std::uint8_t { address, folder, file, number, text, list, boolean };

  std::string_view name;  // As the file has it: "data_dir".
  Kind kind = Kind::address;
  std::string_view description;
  // For --help. It never gives a secret.
  std::string (*get)(const Config&) = nullptr;
  // Throws std::invalid_argument.
  void (*set)(Config&, const std::string& text) = nullptr;

  std::string flag() const;      // "--data-dir"
  std::string variable() const;  // "LINEFALL_DATA_DIR"
};

std::span<const ConfigKey> config_keys();

// The defaults, changed by a TOML file. A relative path in it starts from the file's folder.
// Throws ConfigError, naming the line and the key.
Config read_config(const std::filesystem::path& file);

// Where a server's settings come from.
struct ConfigSources {
  std::optional<std::filesystem::path> file;
  std::map<std::string_view, std::string> overrides;  // Flags and variables, by their key's name.

  // The overrides beat the file. Throws ConfigError.
  Config read() const;
};

// The keys that differ, and that a reload cannot change.
std::vector<std::string> keys_that_need_restart(const Config& running, const Config& wanted);

}  // namespace linefall::server
