#include "server/app/loaded_config.hpp"

#include <fmt/core.h>

#include "common/config/small_file.hpp"
#include "common/net/tls_tunnel.hpp"
#include "common/rules/settings.hpp"
#include "common/text/text.hpp"
#include "server/access/ban_file.hpp"
#include "server/app/offered_downloads.hpp"
#include "server/app/offered_presets.hpp"
#include "server/net/server.hpp"

namespace linefall::server {
namespace {

std::string password_in(const std::filesystem::path& file) {
  const std::string text = read_text_file(file, max_password_file_bytes, "a password file");
  constexpr std::string_view blanks = " \t\n";
  const std::size_t first = text.find_first_not_of(blanks);
  // To take it for no password would open the server to everyone.
  if (first == std::string::npos) refuse_path(file, "it holds no password");
  const std::string line = text.substr(first, text.find_last_not_of(blanks) + 1 - first);
  if (line.find('\n') != std::string::npos) refuse_path(file, "it must hold only one line");
  try {
    return clean_text(line, max_password_characters, "the password");
  } catch (const TextError& error) {
    refuse_path(file, error.what());
  }
}

std::string password_of(const Config& config) {
  if (!config.password_file) return config.password;
  if (!config.password.empty()) throw ConfigError("give password or password_file, not both");
  try {
    return password_in(*config.password_file);
  } catch (const SettingError& error) {
    throw ConfigError(fmt::format("password_file: {}", error.what()));
  }
}

Policy policy_of(const Config& config) {
  Policy policy{.presets = offered_presets(config),
                .rated_presets = config.rated_presets,
                .motd = config.motd,
                .password = password_of(config),
                .admins = config.admins,
                .keys_only = config.keys_only,
                .max_rooms = config.max_rooms,
                .public_url = config.public_url,
                .downloads = download_folder_of(config)};
  try {
    for (const std::string& name : policy.rated_presets) preset_named(name, policy.presets);
  } catch (const SettingError& error) {
    throw ConfigError(fmt::format("rated_presets: {}", error.what()));
  }
  return policy;
}

net::Credentials usable(net::Credentials credentials, const std::filesystem::path& file) {
  try {
    net::check_usable_by_server(credentials);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", file.string(), error.what()));
  }
  return credentials;
}

void load_credentials(LoadedConfig& loaded) {
  const Config& config = loaded.config;
  if (config.tls_certificate.has_value() != config.tls_key.has_value()) {
    throw ConfigError("tls_certificate and tls_key go together: give both or neither");
  }
  if (const auto& file = config.tls_certificate) {
    loaded.credentials = usable(net::Credentials::from_files(*file, *config.tls_key), *file);
    loaded.certificate = {*file, loaded.credentials->validities(),
                          loaded.credentials->lacks_chain()};
    return;
  }
  const std::filesystem::path file = config.data_dir / server_key_file_name;
  std::error_code left_to_the_server;
  if (!std::filesystem::exists(file, left_to_the_server)) return;
  if (const auto found = net::Credentials::found_in(file))
    loaded.credentials = usable(*found, file);
}

}  // namespace

LoadedConfig load_config(const Config& config) {
  LoadedConfig loaded{.config = config, .policy = policy_of(config)};
  try {
    load_credentials(loaded);
  } catch (const std::runtime_error& error) {
    throw ConfigError(error.what());
  }
  return loaded;
}

void check_data_folder(const Config& config) {
  try {
    if (std::filesystem::exists(config.data_dir) &&
        !std::filesystem::is_directory(config.data_dir)) {
      throw ConfigError(fmt::format("data_dir: {} is not a folder", config.data_dir.string()));
    }
    const BanFile bans(config.data_dir / ban_file_name);
  } catch (const std::runtime_error& error) {
    throw ConfigError(error.what());
  }
}

}  // namespace linefall::server
