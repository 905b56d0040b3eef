#include "common/net/stored_file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <iterator>
#include <random>
#include <system_error>

namespace linefall::net {
namespace {

namespace fs = std::filesystem;

std::error_code last_file_error() { return {errno, std::generic_category()}; }

// A folder beside a file, in which the file's contents are written before they move into place.
class DraftFolder {
 public:
  explicit DraftFolder(const fs::path& file)
      : path_(file.parent_path() / fmt::format(".draft-{:08x}", std::random_device{}())) {
    fs::create_directories(path_);
    // Before there is a file in it, so that nobody else can ever have that file open.
    fs::permissions(path_, fs::perms::owner_all);
  }
  DraftFolder(const DraftFolder&) = delete;
  DraftFolder& operator=(const DraftFolder&) = delete;
  ~DraftFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  fs::path write(std::string_view format, std::string_view body) const {
    fs::path draft = path_ / "draft";
    std::ofstream out(draft, std::ios::binary);
    out << format << '\n' << body;
    out.close();
    if (!out) throw std::system_error(last_file_error());
    fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write);
    return draft;
  }

 private:
  fs::path path_;
};

std::runtime_error file_failure(std::string_view verb, const fs::path& path,
                                std::string_view cause) {
  return std::runtime_error(fmt::format("cannot {} {}: {}", verb, path.string(), cause));
}

}  // namespace

std::optional<std::string> StoredFile::read() const {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error == std::errc::no_such_file_or_directory) return std::nullopt;
  if (error) throw file_failure("read", path, error.message());
  if (size > max_stored_file_bytes) throw file_failure("read", path, "it is too large");

  std::ifstream in(path, std::ios::binary);
  if (!in) throw file_failure("read", path, last_file_error().message());
  std::string text(std::istreambuf_iterator<char>(in), {});
  std::erase(text, '\r');
  const std::string first_line = fmt::format("{}\n", format);
  if (!text.starts_with(first_line)) {
    throw file_failure(
        "read", path,
        fmt::format("its first line is not \"{}\", so it is damaged or from a newer Linefall",
                    format));
  }
  return text.substr(first_line.size());
}

void StoredFile::replace(std::string_view body) const {
  try {
    const DraftFolder folder(path);
    fs::rename(folder.write(format, body), path);
  } catch (const std::system_error& error) {
    throw file_failure("write", path, error.code().message());
  }
}

void StoredFile::create_if_missing(std::string_view body) const {
  try {
    const DraftFolder folder(path);
    // Unlike a rename, a link never replaces a file.
    fs::create_hard_link(folder.write(format, body), path);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::file_exists) return;
    throw file_failure("write", path, error.code().message());
  }
}

}  // namespace linefall::net
