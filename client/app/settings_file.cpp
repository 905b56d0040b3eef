#include "client/app/settings_file.hpp"

#include <fmt/format.h>

#include "common/config/small_file.hpp"
#include "common/text/text.hpp"

namespace linefall::client {
namespace {

namespace fs = std::filesystem;

fs::path settings_file(const fs::path& profile) { return profile / "settings.toml"; }

// Never over an earlier copy.
fs::path copy_aside(const fs::path& file) {
  for (int number = 1;; ++number) {
    fs::path copy = file.parent_path() / fmt::format("settings-faulty-{}.toml", number);
    std::error_code error;
    if (fs::copy_file(file, copy, error)) return copy;
    if (error != std::errc::file_exists) refuse_path(file, "cannot be copied: " + error.message());
  }
}

void carry_changes(const Preferences& before, const Preferences& after, Preferences& into) {
  for (const Preference& preference : all_preferences()) {
    const std::string value = preference.text_in(after);
    if (value != preference.text_in(before)) preference.set_from_text(into, value);
  }
  if (after.recent_servers != before.recent_servers) into.recent_servers = after.recent_servers;
  for (const KeyMap& map : all_key_maps()) {
    if (map.differs(before.handling, after.handling)) map.copy(after.handling, into.handling);
  }
}

}  // namespace

SettingsDocument read_settings(const fs::path& profile) {
  const fs::path file = settings_file(profile);
  std::error_code error;
  if (!fs::exists(file, error) && !error) return {};
  try {
    return settings_from_toml(read_small_file(file, max_settings_file_bytes, "the settings file"),
                              printable(file.string()));
  } catch (const SettingError& fault) {
    return {.faults = {fault.reason()}, .is_unread = true};
  }
}

std::optional<fs::path> save_settings(const Preferences& before, const Preferences& after,
                                      const fs::path& profile) {
  std::error_code error;
  fs::create_directories(profile, error);
  if (error) refuse_path(profile, error.message());

  SettingsDocument document = read_settings(profile);
  carry_changes(before, after, document.preferences);
  std::optional<fs::path> copy;
  if (!document.faults.empty()) copy = copy_aside(settings_file(profile));
  replace_file(settings_file(profile), settings_to_toml(document));
  return copy;
}

}  // namespace linefall::client
