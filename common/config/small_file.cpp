#include "common/config/small_file.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "common/files/atomic_file.hpp"
#include "common/files/file_calls.hpp"
#include "common/rules/settings.hpp"
#include "common/text/byte_order_mark.hpp"
#include "common/text/text.hpp"

namespace linefall {
namespace {

namespace fs = std::filesystem;

}  // namespace

void refuse_path(const fs::path& path, const Message& cause) {
  throw SettingError(in_file(printable(path.string()), cause));
}

std::string read_small_file(const fs::path& file, std::uintmax_t max_bytes, std::string_view what) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error) refuse_path(file, error.message());
  if (size > max_bytes) {
    refuse_path(file, Message("file.too_large", "{} may have at most {} bytes", what, max_bytes));
  }
  std::string text(static_cast<std::size_t>(size), '\0');
  std::ifstream in = open_to_read(file);
  if (!in.read(text.data(), std::ssize(text)))
    refuse_path(file, std::generic_category().message(errno));
  return text;
}

std::string read_text_file(const fs::path& file, std::uintmax_t max_bytes, std::string_view what) {
  std::string text = read_small_file(file, max_bytes, what);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    refuse_path(file, Message("file.utf16", "the file is UTF-16: save it as UTF-8"));
  }
  std::erase(text, '\r');
  return std::string(without_byte_order_mark(text));
}

void replace_file(const fs::path& file, std::string_view text) {
  try {
    const AtomicFile draft(file);
    draft.write(text);
    draft.publish();
  } catch (const std::system_error& error) {
    refuse_path(file, Message("file.cannot_save", "cannot be saved: {}", error.code().message()));
  }
}

}  // namespace linefall
