// What files need of the system, and standard C++ cannot ask for.
#pragma once

#include <filesystem>
#include <fstream>
#include <system_error>

namespace linefall {

// In binary mode. On Windows it waits a moment for a file that another program is replacing.
std::ifstream open_to_read(const std::filesystem::path& file);

// Waits until the disk has the file's contents.
std::error_code sync_to_disk(const std::filesystem::path& file);

// So that only its owner may use a file or folder. It is no error if the file system has no owners.
std::error_code restrict_to_owner(const std::filesystem::path& path);

// Both wait until the disk has the new name. The second gives std::errc::file_exists rather than
// replace a file, and may leave `from` behind.
std::error_code move_over(const std::filesystem::path& from, const std::filesystem::path& to);
std::error_code move_unless_taken(const std::filesystem::path& from,
                                  const std::filesystem::path& to);

}  // namespace linefall
