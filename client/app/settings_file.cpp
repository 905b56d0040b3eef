#include "client/app/settings_file.hpp"

#include <fmt/format.h>

#include "common/rules/settings.hpp"
#include "common/text/text.hpp"

namespace linefall::client::app {
namespace {

constexpr std::uintmax_t max_copied_settings_bytes = std::uintmax_t{64} * 1024 * 1024;

std::string read_settings_text(const Storage& storage, std::uintmax_t max_bytes) {
  return storage.read(storage.path_of(settings_name), max_bytes, "the settings file");
}

// Never over an earlier copy.
std::string copy_faulty_settings(Storage& storage) {
  const std::string text = read_settings_text(storage, max_copied_settings_bytes);
  for (int number = 1;; ++number) {
    std::string name = fmt::format("settings-faulty-{}.toml", number);
    if (storage.create(storage.path_of(name), text)) return name;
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

SettingsDocument read_settings(const Storage& storage, const KeyboardLayout& layout) {
  const std::string path = storage.path_of(settings_name);
  if (!storage.exists(path)) return {};
  try {
    return settings_from_toml(read_settings_text(storage, max_settings_file_bytes), printable(path),
                              layout);
  } catch (const SettingError& fault) {
    return {.faults = {fault.reason()}, .is_unread = true};
  }
}

std::optional<std::string> save_settings(const Preferences& before, const Preferences& after,
                                         Storage& storage, const KeyboardLayout& layout) {
  SettingsDocument document = read_settings(storage, layout);
  carry_changes(before, after, document.preferences);
  std::optional<std::string> copy;
  if (!document.faults.empty()) copy = copy_faulty_settings(storage);
  storage.replace(storage.path_of(settings_name), settings_to_toml(document));
  return copy;
}

}  // namespace linefall::client::app
