#include "client/web/browser_storage.hpp"

#include <sstream>
#include <utility>

#include "client/app/settings_file.hpp"
#include "client/web/browser.hpp"
#include "common/replay/replay_file.hpp"
#include "common/text/text.hpp"

namespace linefall::client::web {
namespace {

[[noreturn]] void refuse_file(const std::string& path, const Message& cause) {
  throw SettingError(in_file(printable(path), cause));
}

std::string file_name_in(const std::string& path) { return path.substr(path.rfind('/') + 1); }

}  // namespace

BrowserStorage::BrowserStorage(Language language)
    : default_settings_(settings_to_toml({.preferences = {.language = language}})) {}

std::optional<std::string> BrowserStorage::find(const std::string& path) const {
  std::string bytes;
  if (browser::read_file(path, bytes)) return bytes;
  if (path == app::settings_name) return default_settings_;
  return std::nullopt;
}

std::string BrowserStorage::read(const std::string& path, std::uintmax_t max_bytes,
                                 std::string_view what) const {
  std::optional<std::string> bytes = find(path);
  if (!bytes) refuse_file(path, Message("web.no_file", "this browser no longer has it"));
  if (bytes->size() > max_bytes)
    refuse_file(path, Message("file.too_large", "{} may have at most {} bytes", what, max_bytes));
  return std::move(*bytes);
}

std::vector<app::Storage::Entry> BrowserStorage::list(const std::string& folder) const {
  std::string listing;
  browser::list_files(listing);
  std::istringstream paths(listing);
  std::vector<Entry> entries;
  for (std::string path; std::getline(paths, path, '\0');) {
    if (path.starts_with(folder + '/')) entries.push_back({path, file_name_in(path)});
  }
  return entries;
}

void BrowserStorage::replace(const std::string& path, std::string_view bytes) {
  if (browser::write_file(path, bytes) || std::exchange(has_warned_, true)) return;
  refuse_file(path, Message("web.no_storage",
                            "this browser stores nothing for the page, so it is kept only until "
                            "the page closes"));
}

bool BrowserStorage::create(const std::string& path, std::string_view bytes) {
  const std::optional<std::string> existing = find(path);
  if (path.ends_with(replay_extension) && (!existing || existing == bytes))
    browser::download(file_name_in(path), bytes);
  if (!existing) replace(path, bytes);
  return !existing;
}

}  // namespace linefall::client::web
