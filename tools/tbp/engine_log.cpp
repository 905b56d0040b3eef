#include "tools/tbp/engine_log.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <stdexcept>
#include <system_error>

#include "common/text/text.hpp"

namespace linefall::tbp {

EngineLog::EngineLog(const std::string& path, std::size_t max_bytes)
    : file_(std::filesystem::path(path), std::ios::binary), max_bytes_(max_bytes) {
  if (file_) return;
  const std::string cause = std::generic_category().message(errno);
  throw std::invalid_argument(fmt::format("Cannot write the engine log \"{}\": {}.", path, cause));
}

void EngineLog::write(int process, Mark mark, std::string_view line) {
  if (bytes_ > max_bytes_) return;
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
  const std::string entry = fmt::format("{:.3f} {} {} {}\n", time.count(), process,
                                        static_cast<char>(mark), printable_line(line));
  bytes_ += entry.size();
  file_ << (bytes_ > max_bytes_ ? "The log is full.\n" : entry) << std::flush;
}

std::string printable_line(std::string_view line) {
  std::string text(line.substr(0, line.find_last_not_of('\r') + 1));
  std::ranges::replace(text, '\t', ' ');
  return printable(text);
}

}  // namespace linefall::tbp
