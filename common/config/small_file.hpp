// Reads and replaces the small files that people edit. Each function throws SettingError, whose
// message starts with the path.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "common/text/message.hpp"

namespace linefall {

[[noreturn]] void refuse_path(const std::filesystem::path& path, const Message& cause);
[[noreturn]] inline void refuse_path(const std::filesystem::path& path, std::string_view cause) {
  refuse_path(path, Message(cause));
}

// `what` is the kind of file, for the message that refuses a larger one.
std::string read_small_file(const std::filesystem::path& file, std::uintmax_t max_bytes,
                            std::string_view what);

// The same, without a byte order mark or carriage returns.
std::string read_text_file(const std::filesystem::path& file, std::uintmax_t max_bytes,
                           std::string_view what);

// If it fails, the former file is as it was.
void replace_file(const std::filesystem::path& file, std::string_view text);

}  // namespace linefall
