#include "client/app/preset_files.hpp"

#include <algorithm>
#include <set>

#include "common/config/preset_files.hpp"
#include "common/rules/settings.hpp"
#include "common/rules/words.hpp"

namespace linefall::client::app {
namespace {

namespace fs = std::filesystem;

fs::path shelf_folder(const fs::path& profile) { return profile / "presets"; }

bool is_preset_file(const fs::path& file) {
  return !file.filename().string().starts_with('.') &&
         lower_case(file.extension().string()) == ".toml";
}

}  // namespace

OwnPresets read_own_presets(const fs::path& profile) {
  OwnPresets own;
  std::error_code error;
  const fs::directory_iterator entries(shelf_folder(profile), error);
  if (error && error != std::errc::no_such_file_or_directory) {
    own.problem = shelf_folder(profile).string() + ": " + error.message();
  }
  for (const fs::path& file : std::set<fs::path>(begin(entries), end(entries))) {
    if (!is_preset_file(file)) continue;
    try {
      Preset preset = load_preset(file);
      if (std::ranges::count(own.presets, preset.name, &Preset::name) > 0) {
        throw SettingError(file.string() + ": another file has this preset's name");
      }
      own.presets.push_back(std::move(preset));
    } catch (const SettingError& fault) {
      if (own.problem.empty()) own.problem = fault.what();
    }
  }
  std::ranges::sort(own.presets, {}, &Preset::name);
  return own;
}

void save_preset(const Preset& preset, const fs::path& profile) {
  save_preset(preset, shelf_folder(profile));
}

}  // namespace linefall::client::app
