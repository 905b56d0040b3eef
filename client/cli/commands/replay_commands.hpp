// The commands that work on replay files.
#pragma once

#include <filesystem>

#include "client/cli/output/console.hpp"

namespace linefall::client {

// Throws ReplayError, naming the file.
void verify_replay_file(const std::filesystem::path& file, Console& console);

}  // namespace linefall::client
