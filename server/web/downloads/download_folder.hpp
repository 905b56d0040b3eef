// Lists and reads the files of the host's download folder. Everything here waits for the disk.
#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace linefall::server {

inline constexpr std::size_t max_download_files = 24;
inline constexpr std::uint64_t max_download_file_bytes = std::uint64_t{1} << 30;
inline constexpr int max_download_folder_entries = 500;

// One version of a file: a change gives it another size or time.
struct DownloadFile {
  std::filesystem::path path;
  std::uint64_t size = 0;
  std::filesystem::file_time_type modified;

  // UTF-8, with no control character.
  std::string name() const { return path.filename().string(); }
  bool operator==(const DownloadFile&) const = default;
};

struct DownloadListing {
  std::vector<DownloadFile> files;  // Newest first.
  std::set<std::string> problems;   // What was left out and why, for the log.
};

// Only plain files, and none whose name starts with a dot. A missing folder is an empty one.
DownloadListing list_download_folder(const std::filesystem::path& folder);

// Empty if the file has changed or cannot be read. It is opened each time, so that downloads hold
// no file descriptors and the host can replace it on any system.
std::string read_download_part(const DownloadFile& file, std::uint64_t offset, std::size_t size);

}  // namespace linefall::server
