#include "common/files/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace linefall {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

// Waits until the disk has a file, or a folder's list of files. Standard C++ cannot ask for that.
std::error_code sync_to_disk(const fs::path& path) {
#ifdef _WIN32
  const int file = _wopen(path.c_str(), _O_RDWR);
  const bool is_synced = file >= 0 && _commit(file) == 0;
  const std::error_code error = is_synced ? std::error_code{} : last_error();
  if (file >= 0) _close(file);
#else
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool is_synced = file >= 0 && fsync(file) == 0;
  const std::error_code error = is_synced ? std::error_code{} : last_error();
  if (file >= 0) close(file);
#endif
  return error;
}

void sync_contents(const fs::path& file) {
  if (const std::error_code error = sync_to_disk(file)) throw std::system_error(error);
}

// A failure is let pass: the file is in place by now, and not every system can sync a folder.
void sync_name(const fs::path& file) {
  [[maybe_unused]] const std::error_code ignored = sync_to_disk(file.parent_path() / ".");
}

// How FAT and exFAT, which have neither permissions nor hard links, refuse them.
bool is_unsupported(std::error_code error) {
  return error == std::errc::operation_not_permitted || error == std::errc::not_supported ||
         error == std::errc::operation_not_supported || error == std::errc::function_not_supported;
}

void restrict_where_possible(const fs::path& path, fs::perms permissions) {
  std::error_code error;
  fs::permissions(path, permissions, error);
  if (error && !is_unsupported(error)) throw std::system_error(error);
}

#ifdef _WIN32
std::error_code move_unless_taken(const fs::path& from, const fs::path& to) {
  if (_wrename(from.c_str(), to.c_str()) == 0) return {};  // It never replaces a file.
  const std::error_code error = last_error();
  return fs::exists(to) ? std::make_error_code(std::errc::file_exists) : error;
}
#else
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

std::error_code move_unless_taken(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::create_hard_link(from, to, error);  // Unlike a rename, a link never replaces a file.
  return is_unsupported(error) ? rename_under_lock(from, to) : error;
}
#endif

}  // namespace

AtomicFile::AtomicFile(fs::path file)
    : file_(std::move(file)),
      folder_(file_.parent_path() / fmt::format(".draft-{:08x}", std::random_device{}())) {
  fs::create_directory(folder_);
  // Before there is a file in it, so that nobody else can ever have that file open.
  restrict_where_possible(folder_, fs::perms::owner_all);
}

AtomicFile::~AtomicFile() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

void AtomicFile::write(std::string_view contents) const {
  std::ofstream out(path(), std::ios::binary);
  out << contents;
  out.close();
  if (!out) throw std::system_error(last_error());
}

void make_file_private(const fs::path& file) {
  restrict_where_possible(file, fs::perms::owner_read | fs::perms::owner_write);
}

void AtomicFile::publish() const {
  sync_contents(path());
  fs::rename(path(), file_);
  sync_name(file_);
}

void AtomicFile::publish_as_new() const {
  sync_contents(path());
  if (const std::error_code error = move_unless_taken(path(), file_))
    throw std::system_error(error);
  sync_name(file_);
}

}  // namespace linefall
