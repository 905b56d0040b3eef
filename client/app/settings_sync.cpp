#include "client/app/settings_sync.hpp"

#include <stdexcept>

#include "client/net/profile.hpp"
#include "client/app/settings_file.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::app {
namespace {

// In English, like every other problem: the banner translates it whole.
std::string report_on(const SettingsDocument& document) {
  const std::size_t count = document.faults.size() + document.warnings.size();
  if (count == 0) return {};
  if (document.is_unread)
    return document.faults.front().text + ". Using the default for every setting.";
  const std::string first = document.faults.empty()
                                ? document.warnings.front().text + ". It is kept."
                                : document.faults.front().text + ". Using the default instead.";
  return count == 1 ? first
                    : first + " Other problems in this file: " + std::to_string(count - 1) + ".";
}

}  // namespace

std::string SettingsSync::start(const Options& options, ui::Form& form) {
  std::string report = load(form);
  form.name = name_shown_ = options.name.value_or(saved_.name);
  form.server = options.server.value_or(saved_.server);
  form.watching.is_casting = options.caster;
  form.watching.is_keyed = options.key_backdrop;
  return report;
}

std::string SettingsSync::load(ui::Form& form) {
  try {
    const SettingsDocument document = read_settings(folder());
    form.preferences = saved_ = document.preferences;
    form.bot_level = saved_.bot_level;
    return report_on(document);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

std::optional<std::filesystem::path> SettingsSync::keep(ui::Form& form) {
  const bool is_asked = form.opened == ui::Screen::settings && form.preferences != saved_;
  take_home_fields(form);
  if (form.preferences == saved_) return std::nullopt;
  const Preferences before = std::exchange(saved_, form.preferences);
  // A file that the player may be mending is not replaced just to remember a name or an address.
  if (!is_asked && !read_settings(folder()).faults.empty()) return std::nullopt;
  return save_settings(before, saved_, folder());
}

void SettingsSync::take_home_fields(ui::Form& form) {
  form.preferences.bot_level = form.bot_level;
  if (std::exchange(name_shown_, form.name) == form.name) return;
  try {
    form.preferences.name = clean_text(form.name, max_name_characters, "Your name");
  } catch (const TextError&) {
    return;  // The player is told when they try to play under it.
  }
}

std::filesystem::path SettingsSync::folder() const {
  return profile_ ? *profile_ : default_profile_dir();
}

}  // namespace linefall::client::app
