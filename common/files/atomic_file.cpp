#include "common/files/atomic_file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>
#include <utility>

#include "common/files/file_calls.hpp"

namespace linefall {
namespace {

namespace fs = std::filesystem;

void throw_if(std::error_code error) {
  if (error) throw std::system_error(error);
}

}  // namespace

AtomicFile::AtomicFile(fs::path file)
    : file_(std::move(file)),
      folder_(file_.parent_path() / fmt::format(".draft-{:08x}", std::random_device{}())) {
  fs::create_directory(folder_);
  // Before there is a file in it, so that nobody else can ever have that file open.
  throw_if(restrict_to_owner(folder_));
}

AtomicFile::~AtomicFile() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

void AtomicFile::write(std::string_view contents) const {
  std::ofstream out(path(), std::ios::binary);
  out << contents;
  out.close();
  if (!out) throw std::system_error(errno, std::generic_category());
}

void make_file_private(const fs::path& file) { throw_if(restrict_to_owner(file)); }

void AtomicFile::publish() const {
  throw_if(sync_to_disk(path()));
  throw_if(move_over(path(), file_));
}

void AtomicFile::publish_as_new() const {
  throw_if(sync_to_disk(path()));
  throw_if(move_unless_taken(path(), file_));
}

}  // namespace linefall
