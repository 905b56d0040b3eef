#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "common/files/file_calls.hpp"

namespace linefall {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

// A failure is let pass: the file is in place by now, and not every system can sync a folder.
void sync_name(const fs::path& file) {
  [[maybe_unused]] const std::error_code ignored = sync_to_disk(file.parent_path() / ".");
}

// How FAT and exFAT, which have neither permissions nor hard links, refuse them.
bool is_unsupported(std::error_code error) {
  return error == std::errc::operation_not_permitted || error == std::errc::not_supported ||
         error == std::errc::operation_not_supported || error == std::errc::function_not_supported;
}

// A lock on the folder keeps other writers from coming between the check and the rename. Unlike a
// lock file, it ends with a program that is killed.
std::error_code rename_under_lock(const fs::path& from, const fs::path& to) {
  const int folder = open((to.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return last_error();
  std::error_code error;
  do {
    error = flock(folder, LOCK_EX) == 0 ? std::error_code{} : last_error();
  } while (error == std::errc::interrupted);
  if (!error && fs::exists(to, error)) error = std::make_error_code(std::errc::file_exists);
  if (!error) fs::rename(from, to, error);
  close(folder);
  return error;
}

}  // namespace

std::ifstream open_to_read(const fs::path& file) { return std::ifstream(file, std::ios::binary); }

std::error_code sync_to_disk(const fs::path& file) {
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  const bool is_synced = descriptor >= 0 && fsync(descriptor) == 0;
  const std::error_code error = is_synced ? std::error_code{} : last_error();
  if (descriptor >= 0) close(descriptor);
  return error;
}

std::error_code restrict_to_owner(const fs::path& path) {
  std::error_code error;
  const bool is_folder = fs::is_directory(path, error);
  fs::permissions(path,
                  is_folder ? fs::perms::owner_all : fs::perms::owner_read | fs::perms::owner_write,
                  error);
  return is_unsupported(error) ? std::error_code{} : error;
}

std::error_code move_over(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::rename(from, to, error);
  if (!error) sync_name(to);
  return error;
}

std::error_code move_unless_taken(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::create_hard_link(from, to, error);  // Unlike a rename, a link never replaces a file.
  if (is_unsupported(error)) error = rename_under_lock(from, to);
  if (!error) sync_name(to);
  return error;
}

}  // namespace linefall
