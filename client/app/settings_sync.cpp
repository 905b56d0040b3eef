#include "client/app/settings_sync.hpp"

#include <stdexcept>
#include <utility>

#include "client/app/settings_file.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::app {
namespace {

Message first_problem_in(const SettingsDocument& document) {
  if (document.faults.empty())
    return Message("settings.kept", "{}. It is kept.", document.warnings.front());
  if (document.is_unread) {
    return Message("settings.all_defaults", "{}. Using the default for every setting.",
                   document.faults.front());
  }
  return Message("settings.default", "{}. Using the default instead.", document.faults.front());
}

Message report_on(const SettingsDocument& document) {
  const std::size_t count = document.faults.size() + document.warnings.size();
  if (count == 0) return {};
  if (count == 1) return first_problem_in(document);
  return Message("settings.more_problems", "{} Other problems in this file: {}.",
                 first_problem_in(document), count - 1);
}

}  // namespace

std::string clean_player_name(const std::string& typed) {
  return clean_text(typed, max_name_characters, Message("what.name_field", "Your name"));
}

Message SettingsSync::start(const Options& options, ui::Form& form) {
  layout_ = options.keyboard;
  Message report = load(form);
  form.name = name_shown_ = options.name.value_or(saved_.name);
  form.server = options.server.value_or(saved_.server);
  form.watching.is_casting = options.caster;
  form.watching.is_keyed = options.key_backdrop;
  return report;
}

Message SettingsSync::load(ui::Form& form) {
  try {
    const SettingsDocument document = read_settings(storage_, layout_);
    form.preferences = saved_ = document.preferences;
    form.bot_level = saved_.bot_level;
    return report_on(document);
  } catch (const std::runtime_error& error) {
    return message_of(error);
  }
}

std::optional<std::string> SettingsSync::save(ui::Form& form) {
  const bool is_asked = form.opened == ui::Screen::settings && form.preferences != saved_;
  take_home_fields(form);
  if (form.preferences == saved_) return std::nullopt;
  const Preferences before = std::exchange(saved_, form.preferences);
  // A file that the player may be mending is not replaced just to remember a name or an address.
  if (!is_asked && !read_settings(storage_).faults.empty()) return std::nullopt;
  return save_settings(before, saved_, storage_, layout_);
}

void SettingsSync::take_home_fields(ui::Form& form) {
  form.preferences.bot_level = form.bot_level;
  if (std::exchange(name_shown_, form.name) == form.name) return;
  try {
    form.preferences.name = clean_player_name(form.name);
  } catch (const TextError&) {
    return;  // The player is told when they try to play under it.
  }
}

}  // namespace linefall::client::app
