// Keeps the Form's preferences and the settings file in step.
#pragma once

#include <optional>
#include <string>

#include "client/app/options.hpp"
#include "client/app/storage.hpp"
#include "client/ui/model/scene.hpp"

namespace linefall::client::app {

// Throws TextError.
std::string clean_player_name(const std::string& typed);

class SettingsSync {
 public:
  explicit SettingsSync(Storage& storage) : storage_(storage) {}

  // Both return what the player should be told about the file, if anything. `start` also fills the
  // rest of the Form, from the command line or else from the file.
  Message start(const Options& options, ui::Form& form);
  Message load(ui::Form& form);

  // Puts it in the name field, without saving it.
  void use_name(const std::string& name, ui::Form& form) { form.name = name_shown_ = name; }

  // Saves whatever has changed. Returns the name of the copy of a file with faults. Throws if a
  // change cannot be saved; it then holds until the file is next loaded.
  std::optional<std::string> save(ui::Form& form);

 private:
  void take_home_fields(ui::Form& form);

  Storage& storage_;
  KeyboardLayout layout_;  // As at the start, so that an old file reads the same all through a run.
  Preferences saved_;
  std::string name_shown_;  // As the field last was, so that only a name that is typed is saved.
};

}  // namespace linefall::client::app
