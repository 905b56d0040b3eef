#include "client/desktop/file_storage.hpp"

#include <algorithm>

#include "client/net/profile.hpp"
#include "common/config/small_file.hpp"
#include "common/files/atomic_file.hpp"

namespace linefall::client::app {
namespace {

namespace fs = std::filesystem;

void make_folder_of(const fs::path& file) {
  std::error_code error;
  fs::create_directories(fs::absolute(file).parent_path(), error);
  if (error) refuse_path(file.parent_path(), error.message());
}

}  // namespace

fs::path FileStorage::profile() const { return folder_ ? *folder_ : default_profile_dir(); }

std::string FileStorage::path_of(std::string_view name) const {
  return (profile() / fs::path(name).make_preferred()).string();
}

bool FileStorage::exists(const std::string& path) const {
  std::error_code error;
  return fs::exists(path, error) || error;
}

std::string FileStorage::read(const std::string& path, std::uintmax_t max_bytes,
                              std::string_view what) const {
  return read_small_file(path, max_bytes, what);
}

std::vector<Storage::Entry> FileStorage::list(const std::string& folder) const {
  std::error_code error;
  const fs::directory_iterator files(folder, error);
  if (error && error != std::errc::no_such_file_or_directory) refuse_path(folder, error.message());
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  for (const fs::directory_entry& file : files)
    found.emplace_back(file.last_write_time(error), file);
  std::ranges::sort(found, std::greater{});
  std::vector<Entry> entries;
  entries.reserve(found.size());
  for (const auto& [written, path] : found)
    entries.push_back({path.string(), path.filename().string()});
  return entries;
}

void FileStorage::replace(const std::string& path, std::string_view bytes) {
  make_folder_of(path);
  replace_file(path, bytes);
}

// The system decides whether the name is free, so two programs cannot both take it.
bool FileStorage::create(const std::string& path, std::string_view bytes) {
  make_folder_of(path);
  try {
    const AtomicFile file(path);
    file.write(bytes);
    file.publish_as_new();
    return true;
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::file_exists) return false;
    refuse_path(path, error.code().message());
  }
}

}  // namespace linefall::client::app
