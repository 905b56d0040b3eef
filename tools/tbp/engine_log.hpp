// A log file of engines' input, output and standard error.
#pragma once

#include <chrono>
#include <cstddef>
#include <fstream>
#include <string>
#include <string_view>

namespace linefall::tbp {

inline constexpr std::size_t max_engine_log_bytes = std::size_t{256} << 20;

// Engines may share one if they are on one thread.
class EngineLog {
 public:
  enum class Mark : char { started = '#', input = '>', output = '<', errors = '!' };

  // Replaces the file. Throws std::invalid_argument if it cannot.
  explicit EngineLog(const std::string& path, std::size_t max_bytes = max_engine_log_bytes);

  void write(int process, Mark mark, std::string_view line);

 private:
  std::ofstream file_;
  std::size_t max_bytes_;
  std::size_t bytes_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// A line of an engine's, without a carriage return at its end, and safe to show.
std::string printable_line(std::string_view line);

}  // namespace linefall::tbp
