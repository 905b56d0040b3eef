// The presets that a server offers its rooms: the built-in ones, then its host's own.
#pragma once

#include <vector>

#include "common/rules/presets.hpp"
#include "server/app/config.hpp"

namespace linefall::server {

// Throws ConfigError, naming the file or folder at fault.
std::vector<Preset> offered_presets(const Config& config);

}  // namespace linefall::server
