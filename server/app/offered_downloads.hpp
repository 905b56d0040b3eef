// Finds the folder of downloads that a configuration names, and checks that it may be public.
#pragma once

#include <filesystem>

#include "server/app/config.hpp"

namespace linefall::server {

// Throws ConfigError.
std::filesystem::path download_folder_of(const Config& config);

}  // namespace linefall::server
