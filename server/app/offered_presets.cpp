#include "server/app/offered_presets.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "common/config/preset_files.hpp"
#include "common/rules/settings.hpp"

namespace linefall::server {
namespace {

std::vector<Preset> presets_in(const std::filesystem::path& folder) {
  try {
    return load_presets(folder);
  } catch (const SettingError& error) {
    throw ConfigError(error.what());
  }
}

}  // namespace

std::vector<Preset> offered_presets(const Config& config) {
  const std::filesystem::path folder = config.presets.value_or(config.data_dir / "presets");
  std::vector<Preset> presets = built_in_presets();
  std::error_code unreadable;
  // The usual folder is optional, but one that the host named must be a mistake if it is missing.
  if (!config.presets && !std::filesystem::exists(folder, unreadable)) return presets;
  if (!std::filesystem::is_directory(folder, unreadable)) {
    throw ConfigError(fmt::format("cannot read presets from {}: {}", folder.string(),
                                  unreadable ? unreadable.message() : "it is not a folder"));
  }
  for (Preset& own : presets_in(folder)) {
    if (std::ranges::count(presets, own.name, &Preset::name) > 0) {
      throw ConfigError(fmt::format("{}: \"{}\" is the name of a built-in preset; rename that file",
                                    folder.string(), own.name));
    }
    presets.push_back(std::move(own));
  }
  return presets;
}

}  // namespace linefall::server
