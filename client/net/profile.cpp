#include "client/net/profile.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "common/net/stored_file.hpp"
#include "common/rules/words.hpp"
#include "common/wire/identity.hpp"

namespace linefall::client {
namespace {

constexpr std::string_view pin_file_format = "linefall pinned server, format 1";

std::filesystem::path path_in_variable(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): none is ever set.
  return value == nullptr ? "" : value;
}

std::filesystem::path folder_in_variable(const char* name) {
  std::filesystem::path folder = path_in_variable(name);
  if (folder.empty()) {
    throw std::runtime_error(std::string(name) + " is not set, so name a folder with --profile");
  }
  return folder;
}

#ifdef _WIN32
// A file called "aux.example.org_7450.txt" would be the device AUX.
bool names_device(const std::string& file) {
  const std::string stem = lower_case(file.substr(0, file.find('.')));
  const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt"));
  return is_port || stem == "aux" || stem == "con" || stem == "nul" || stem == "prn";
}
#endif

// A file for each server, so that two programs never overwrite each other's pins.
net::StoredFile pin_file(const std::filesystem::path& profile, const net::Address& server) {
  std::string name = server.host + "_" + std::to_string(server.port) + ".txt";
  std::ranges::replace(name, ':', '+');  // Windows allows no colon in a file's name.
#ifdef _WIN32
  if (names_device(name)) name.insert(0, "_");
#endif
  return {profile / "servers" / name, pin_file_format};
}

}  // namespace

std::filesystem::path default_profile_dir() {
#ifdef _WIN32
  return folder_in_variable("APPDATA") / "Linefall";
#elif defined(__APPLE__)
  return folder_in_variable("HOME") / "Library" / "Application Support" / "Linefall";
#else
  const std::filesystem::path xdg = path_in_variable("XDG_CONFIG_HOME");
  return (xdg.is_absolute() ? xdg : folder_in_variable("HOME") / ".config") / "linefall";
#endif
}

net::Credentials Profile::credentials() const {
  return net::Credentials::kept_in(folder_ / "player-key.pem");
}

std::optional<std::string> Profile::pinned_key(const net::Address& server) const {
  const net::StoredFile file = pin_file(folder_, server);
  const std::optional<std::string> body = file.read();
  if (!body) return std::nullopt;
  const std::string_view key = std::string_view(*body).substr(0, body->find('\n'));
  if (!is_identity(key)) {
    throw std::runtime_error(file.path.string() + " is damaged; remove it to pin the server anew");
  }
  return std::string(key);
}

void Profile::pin(const net::Address& server, const std::string& key) const {
  pin_file(folder_, server).replace(key + "\n");
}

}  // namespace linefall::client
