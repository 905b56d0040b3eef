// Reads standard input a line at a time, without ever making its caller wait.
#pragma once

#include <cstddef>
#include <future>
#include <optional>
#include <string>

namespace linefall::client {

inline constexpr std::size_t max_input_line_bytes = std::size_t{64} * 1024;

class LineReader {
 public:
  // Must come before the program's first input or output.
  LineReader();

  // Nothing until a whole line has come, or once there are no more. Throws CommandFailed
  // for a line that is too long.
  std::optional<std::string> poll();
  bool has_ended() const { return has_ended_; }

 private:
  std::future<std::optional<std::string>> next_;
  std::size_t line_number_ = 0;
  bool has_ended_ = false;
};

}  // namespace linefall::client
