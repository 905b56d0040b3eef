#include "common/net/stored_file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <fstream>
#include <iterator>
#include <system_error>

#include "common/files/atomic_file.hpp"
#include "common/files/file_calls.hpp"
#include "common/text/byte_order_mark.hpp"

namespace linefall::net {
namespace {

namespace fs = std::filesystem;

std::error_code last_file_error() { return {errno, std::generic_category()}; }

void write_stored(const StoredFile& file, std::string_view body,
                  void (AtomicFile::*publish)() const) {
  fs::create_directories(fs::absolute(file.path).parent_path());
  const AtomicFile temporary(file.path);
  temporary.write(fmt::format("{}\n{}", file.format, body));
  temporary.make_private();
  (temporary.*publish)();
}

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
  if (size > max_bytes) throw file_failure("read", path, "it is too large");

  std::ifstream in = open_to_read(path);
  if (!in) throw file_failure("read", path, last_file_error().message());
  std::string text(std::istreambuf_iterator<char>(in), {});
  std::erase(text, '\r');
  text = std::string(without_byte_order_mark(text));
  if (text == format) return "";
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
    write_stored(*this, body, &AtomicFile::publish);
  } catch (const std::system_error& error) {
    throw file_failure("write", path, error.code().message());
  }
}

void StoredFile::create_if_missing(std::string_view body) const {
  try {
    write_stored(*this, body, &AtomicFile::publish_as_new);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::file_exists) return;
    throw file_failure("write", path, error.code().message());
  }
}

}  // namespace linefall::net
