#include "server/app/config.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <sstream>
#include <thread>
#include <vector>

#include "common/config/preset_files.hpp"
#include "common/config/small_file.hpp"
#include "common/config/toml_reading.hpp"
#include "common/rules/words.hpp"
#include "common/text/text.hpp"
#include "common/wire/identity.hpp"

namespace linefall::server {
namespace {

int number_from(const std::string& text, int min, int max) {
  int number = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  if (error != std::errc{} || end != last || number < min || number > max) {
    throw ConfigError(fmt::format("must be {} to {}, not {}", min, max, quoted_word(text)));
  }
  return number;
}

std::filesystem::path path_from(const std::string& text) {
  if (text.empty()) throw ConfigError("must not be empty");
  if (text.starts_with('~'))
    throw ConfigError("only a shell knows what ~ means: write the whole path");
  return text;
}

std::string text_from(const std::string& text, int max_characters, std::string_view what) {
  return text.empty() ? text : clean_text(text, max_characters, what);
}

Time seconds_from(const std::string& text, int min, int max) {
  return std::chrono::seconds{number_from(text, min, max)};
}

std::string in_seconds(Time time) { return std::to_string(time / std::chrono::seconds{1}); }

// Separated by commas or spaces.
std::set<std::string> identities_from(std::string text) {
  std::ranges::replace(text, ',', ' ');
  std::set<std::string> identities;
  std::istringstream words(lower_case(text));
  for (std::string word; words >> word;) {
    if (!is_identity(word)) {
      throw ConfigError(quoted_word(word) + " is not an identity, which is 64 hexadecimal digits");
    }
    identities.insert(word);
  }
  return identities;
}

// Separated by commas or spaces.
net::Networks networks_from(std::string text) {
  std::ranges::replace(text, ',', ' ');
  net::Networks networks;
  std::istringstream words(text);
  for (std::string word; words >> word;) networks.add(word);
  return networks;
}

// As a browser would write it in an Origin header.
std::string url_from(const std::string& text) {
  if (text.empty()) return text;
  std::string url = lower_case(text);
  if (url.ends_with('/')) url.pop_back();
  for (const auto& [scheme, port] :
       {std::pair<std::string, std::uint16_t>{"https://", 443}, {"http://", 80}}) {
    if (!url.starts_with(scheme) || url.find('/', scheme.size()) != std::string::npos) continue;
    const net::Address address = net::parse_address(url.substr(scheme.size()), port);
    const std::string host = to_string(address);
    return scheme + (address.port == port ? host.substr(0, host.rfind(':')) : host);
  }
  throw ConfigError("must be https://HOST or https://HOST:PORT, with no path, not " +
                    quoted_word(text));
}

// Separated by commas. A file's list comes as lines, since a preset's name may hold a comma.
std::set<std::string> preset_names_from(const std::string& text) {
  const char separator = text.ends_with('\n') ? '\n' : ',';
  std::set<std::string> names;
  std::istringstream items(text);
  for (std::string item; std::getline(items, item, separator);) {
    if (item.find_first_not_of(' ') == std::string::npos) continue;
    names.insert(lower_case(clean_text(item, max_preset_name_characters, "a preset's name")));
  }
  return names;
}

bool boolean_from(const std::string& text) {
  const std::string word = lower_case(text);
  if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
  if (word == "false" || word == "no" || word == "off" || word == "0") return false;
  throw ConfigError("must be true or false, not " + quoted_word(text));
}

constexpr int largest_count = 1'000'000;
constexpr int shortest_idle_seconds = 15;  // A client may be silent for 10.
constexpr int seconds_per_hour = 3600;

constexpr std::array all_config_keys{
    ConfigKey{"listen", ConfigKey::Kind::address, "Where players connect; port 0 takes a free one",
              [](const Config& config) { return to_string(config.listen); },
              [](Config& config, const std::string& text) {
                config.listen = net::parse_address(text, default_game_port);
              }},
    ConfigKey{"http", ConfigKey::Kind::address,
              "The operator's port: the pages without TLS, and /metrics",
              [](const Config& config) { return to_string(config.http); },
              [](Config& config, const std::string& text) {
                config.http = net::parse_address(text, default_http_port);
              }},
    ConfigKey{"public_url", ConfigKey::Kind::text,
              "What links to this server start with, such as https://example.org",
              [](const Config& config) { return config.public_url; },
              [](Config& config, const std::string& text) { config.public_url = url_from(text); }},
    ConfigKey{"trusted_proxies", ConfigKey::Kind::list,
              "The IP numbers or networks whose X-Forwarded-For and PROXY headers are believed",
              [](const Config& config) {
                return fmt::to_string(fmt::join(config.trusted_proxies.texts(), ","));
              },
              [](Config& config, const std::string& text) {
                config.trusted_proxies = networks_from(text);
              }},
    ConfigKey{"lan_port", ConfigKey::Kind::number,
              "The UDP port that answers searches of the local network; 0 for none",
              [](const Config& config) { return std::to_string(config.lan_port); },
              [](Config& config, const std::string& text) {
                config.lan_port = number_from(text, 0, UINT16_MAX);
              }},
    ConfigKey{"name", ConfigKey::Kind::text,
              "What the pages and a search of the local network call this server",
              [](const Config& config) { return config.name; },
              [](Config& config, const std::string& text) {
                config.name = text_from(text, max_server_name_characters, "the name");
              }},
    ConfigKey{"data_dir", ConfigKey::Kind::folder, "The folder for the server's key and records",
              [](const Config& config) { return config.data_dir.string(); },
              [](Config& config, const std::string& text) { config.data_dir = path_from(text); }},
    ConfigKey{
        "presets", ConfigKey::Kind::folder, "The folder of your own presets, one TOML file each",
        [](const Config& config) { return config.presets.value_or("DATA_DIR/presets").string(); },
        [](Config& config, const std::string& text) { config.presets = path_from(text); }},
    ConfigKey{"downloads", ConfigKey::Kind::folder,
              "The folder of files that the front page offers",
              [](const Config& config) {
                return config.downloads.value_or("DATA_DIR/downloads").string();
              },
              [](Config& config, const std::string& text) { config.downloads = path_from(text); }},
    ConfigKey{
        "rated_presets", ConfigKey::Kind::list, "The presets that may be played for ratings",
        [](const Config& config) { return fmt::to_string(fmt::join(config.rated_presets, ",")); },
        [](Config& config, const std::string& text) {
          config.rated_presets = preset_names_from(text);
        }},
    ConfigKey{"replay_limit_mib", ConfigKey::Kind::number,
              "The disk that replays may use; 0 keeps none",
              [](const Config& config) { return std::to_string(config.replay_limit_mib); },
              [](Config& config, const std::string& text) {
                config.replay_limit_mib = number_from(text, 0, max_replay_limit_mib);
              }},
    ConfigKey{"threads", ConfigKey::Kind::number, "Threads for connections and rooms",
              [](const Config& config) { return std::to_string(config.threads); },
              [](Config& config, const std::string& text) {
                config.threads = number_from(text, 1, max_threads);
              }},
    ConfigKey{"motd", ConfigKey::Kind::text, "A message of the day, for everyone who connects",
              [](const Config& config) { return config.motd; },
              [](Config& config, const std::string& text) {
                config.motd = text_from(text, max_motd_characters, "the message");
              }},
    ConfigKey{"password", ConfigKey::Kind::text,
              "What players must give to connect; other users can see a flag",
              [](const Config&) { return std::string(); },
              [](Config& config, const std::string& text) {
                config.password = text_from(text, max_password_characters, "the password");
              }},
    ConfigKey{
        "password_file", ConfigKey::Kind::file, "A file that holds the password, on one line",
        [](const Config& config) { return config.password_file.value_or("").string(); },
        [](Config& config, const std::string& text) { config.password_file = path_from(text); }},
    ConfigKey{
        "keys_only", ConfigKey::Kind::boolean, "Refuse guests, who have no key",
        [](const Config& config) { return fmt::to_string(config.keys_only); },
        [](Config& config, const std::string& text) { config.keys_only = boolean_from(text); }},
    ConfigKey{
        "admins", ConfigKey::Kind::list, "The identities that may use linefall-cli admin",
        [](const Config& config) { return fmt::to_string(fmt::join(config.admins, ",")); },
        [](Config& config, const std::string& text) { config.admins = identities_from(text); }},
    ConfigKey{
        "tls_certificate", ConfigKey::Kind::file, "Your own certificate, then its issuers', as PEM",
        [](const Config& config) { return config.tls_certificate.value_or("").string(); },
        [](Config& config, const std::string& text) { config.tls_certificate = path_from(text); }},
    ConfigKey{"tls_key", ConfigKey::Kind::file,
              "That certificate's private key, as unencrypted PEM",
              [](const Config& config) { return config.tls_key.value_or("").string(); },
              [](Config& config, const std::string& text) { config.tls_key = path_from(text); }},
    ConfigKey{"max_connections", ConfigKey::Kind::number, "Connections in all",
              [](const Config& config) { return std::to_string(config.connections.total); },
              [](Config& config, const std::string& text) {
                config.connections.total = number_from(text, 1, largest_count);
              }},
    ConfigKey{"max_connections_per_address", ConfigKey::Kind::number,
              "Connections from one IPv4 address or IPv6 /64; loopback is exempt",
              [](const Config& config) { return std::to_string(config.connections.per_address); },
              [](Config& config, const std::string& text) {
                config.connections.per_address = number_from(text, 1, largest_count);
              }},
    ConfigKey{"max_rooms", ConfigKey::Kind::number, "Rooms open at once",
              [](const Config& config) { return std::to_string(config.max_rooms); },
              [](Config& config, const std::string& text) {
                config.max_rooms = number_from(text, 1, highest_max_rooms);
              }},
    ConfigKey{"max_bots", ConfigKey::Kind::number, "Bots in all rooms together; 0 for none",
              [](const Config& config) { return std::to_string(config.bots.total); },
              [](Config& config, const std::string& text) {
                config.bots.total = number_from(text, 0, highest_max_bots);
              }},
    ConfigKey{"bot_cpu_percent", ConfigKey::Kind::number,
              "How much of one core all bots together may think with",
              [](const Config& config) { return std::to_string(config.bots.cpu_percent); },
              [](Config& config, const std::string& text) {
                config.bots.cpu_percent = number_from(text, 1, 100);
              }},
    ConfigKey{"handshake_seconds", ConfigKey::Kind::number,
              "The time for the TLS handshake, and again for the greeting",
              [](const Config& config) { return in_seconds(config.timeouts.handshake); },
              [](Config& config, const std::string& text) {
                config.timeouts.handshake = seconds_from(text, 1, seconds_per_hour);
              }},
    ConfigKey{"idle_seconds", ConfigKey::Kind::number,
              "How long a client may send nothing, or take nothing",
              [](const Config& config) { return in_seconds(config.timeouts.silence); },
              [](Config& config, const std::string& text) {
                config.timeouts.silence =
                    seconds_from(text, shortest_idle_seconds, seconds_per_hour);
              }},
    ConfigKey{"drain_seconds", ConfigKey::Kind::number,
              "How long running matches may go on after SIGTERM",
              [](const Config& config) { return in_seconds(config.drain_time); },
              [](Config& config, const std::string& text) {
                config.drain_time = seconds_from(text, 0, 24 * seconds_per_hour);
              }},
    ConfigKey{"log_format", ConfigKey::Kind::text, "text or json",
              [](const Config& config) {
                return std::string(config.log_format == LogFormat::json ? "json" : "text");
              },
              [](Config& config, const std::string& text) {
                const std::string format = comparison_key(text);
                if (format != "text" && format != "json") {
                  throw ConfigError("must be text or json, not " + quoted_word(text));
                }
                config.log_format = format == "json" ? LogFormat::json : LogFormat::text;
              }},
};

constexpr std::array<std::string_view, 13> reloadable_keys{
    "public_url", "presets",       "downloads",    "rated_presets", "motd",
    "password",   "password_file", "keys_only",    "admins",        "tls_certificate",
    "tls_key",    "max_rooms",     "drain_seconds"};

const ConfigKey& config_key_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const ConfigKey& key : all_config_keys) {
    if (key.name == name) return key;
    names.push_back(key.name);
  }
  throw ConfigError("unknown key; the keys are " + listed(names));
}

// The value as a flag would give it.
std::string flag_text(const toml::node& value, ConfigKey::Kind kind,
                      const std::filesystem::path& folder) {
  if (kind == ConfigKey::Kind::number) {
    if (!value.is_integer()) throw ConfigError("must be a whole number, without quotes");
    return std::to_string(value.as_integer()->get());
  }
  if (kind == ConfigKey::Kind::boolean) {
    if (!value.is_boolean()) throw ConfigError("must be true or false, without quotes");
    return spelling_of(value);
  }
  if (kind == ConfigKey::Kind::list) {
    const toml::array* const list = value.as_array();
    if (list == nullptr || !(list->empty() || list->is_homogeneous(toml::node_type::string))) {
      throw ConfigError(R"(must be a list of texts, such as ["one", "two"])");
    }
    std::string items;
    for (const toml::node& item : *list) items += item.as_string()->get() + "\n";
    return items;
  }
  if (!value.is_string()) throw ConfigError("must be text in quotes");
  const std::string& text = value.as_string()->get();
  const bool is_path = kind == ConfigKey::Kind::folder || kind == ConfigKey::Kind::file;
  return is_path ? (folder / path_from(text)).string() : text;
}

toml::table parse_config_file(const std::filesystem::path& file) {
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(file, unreadable)) {
    throw ConfigError(fmt::format("cannot read {}: {}", file.string(),
                                  unreadable ? unreadable.message() : "it is not a file"));
  }
  try {
    constexpr std::uintmax_t max_config_bytes = std::uintmax_t{1024} * 1024;
    return parse_table(read_small_file(file, max_config_bytes, "a configuration"), file.string());
  } catch (const SettingError& error) {
    throw ConfigError(error.what());
  }
}

bool is_version_key(const toml::key& name) { return lower_case(name.str()) == "version"; }

// Before any other key, as a newer format explains whatever else looks wrong.
void check_version(const toml::table& table, const std::filesystem::path& file) {
  constexpr int config_format_version = 1;
  for (const auto& [name, value] : table) {
    if (!is_version_key(name) || value.value_exact<std::int64_t>() == config_format_version)
      continue;
    throw ConfigError(
        fmt::format("{}, line {}: version must be {}; a newer Linefall may read this file",
                    file.string(), name.source().begin.line, config_format_version));
  }
}

}  // namespace

int default_threads() {
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, max_threads);
}

std::string ConfigKey::flag() const {
  std::string flag = "--" + std::string(name);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

std::string ConfigKey::variable() const {
  std::string variable = "LINEFALL_";
  for (const char letter : name) variable += static_cast<char>(std::toupper(letter));
  return variable;
}

std::span<const ConfigKey> config_keys() { return all_config_keys; }

Config read_config(const std::filesystem::path& file) {
  Config config{.file = file};
  const toml::table table = parse_config_file(file);
  check_version(table, file);
  for (const auto& [name, value] : table) {
    if (is_version_key(name)) continue;
    try {
      const ConfigKey& key = config_key_named(name.str());
      key.set(config, flag_text(value, key.kind, file.parent_path()));
    } catch (const std::invalid_argument& error) {
      throw ConfigError(fmt::format("{}, line {}: {}: {}", file.string(), name.source().begin.line,
                                    quoted_word(name.str()), error.what()));
    }
  }
  return config;
}

Config ConfigSources::read() const {
  Config config = file ? read_config(*file) : Config{};
  // They are two ways to give one setting, so either overrides both.
  if (overrides.contains("password") || overrides.contains("password_file")) {
    config.password.clear();
    config.password_file.reset();
  }
  for (const auto& [name, text] : overrides) {
    const ConfigKey& key = config_key_named(name);
    try {
      key.set(config, text);
    } catch (const std::invalid_argument& error) {
      throw ConfigError(key.flag() + " (or " + key.variable() + "): " + error.what());
    }
  }
  return config;
}

std::vector<std::string> keys_that_need_restart(const Config& running, const Config& wanted) {
  std::vector<std::string> names;
  for (const ConfigKey& key : all_config_keys) {
    if (std::ranges::count(reloadable_keys, key.name) == 0 && key.get(running) != key.get(wanted)) {
      names.emplace_back(key.name);
    }
  }
  return names;
}

}  // namespace linefall::server
