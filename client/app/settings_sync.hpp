// Keeps the Form's preferences and the settings file in step.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "client/app/options.hpp"
#include "client/ui/model/scene.hpp"

namespace linefall::client::app {

class SettingsSync {
 public:
  explicit SettingsSync(std::optional<std::filesystem::path> profile)
      : profile_(std::move(profile)) {}

  // Both return what the player should be told about the file, if anything. `start` also fills the
  // rest of the Form, from the command line or else from the file.
  std::string start(const Options& options, ui::Form& form);
  std::string load(ui::Form& form);

  // Saves whatever has changed. Returns where a file with faults was copied to first. Throws if a
  // change cannot be saved; it then holds until the file is next loaded.
  std::optional<std::filesystem::path> keep(ui::Form& form);

 private:
  void take_home_fields(ui::Form& form);
  std::filesystem::path folder() const;

  std::optional<std::filesystem::path> profile_;
  Preferences saved_;
  std::string name_shown_;  // As the field last was, so that only a name that is typed is saved.
};

}  // namespace linefall::client::app
