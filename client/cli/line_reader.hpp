// Reads standard input a line at a time, without ever making its caller wait.
#pragma once

#include <future>
#include <optional>
#include <string>

namespace linefall::client {

class LineReader {
 public:
  // Must come before the program's first input or output.
  LineReader();

  // Nothing until a whole line has come, or once there are no more.
  std::optional<std::string> poll();
  bool has_ended() const { return has_ended_; }

 private:
  std::future<std::optional<std::string>> next_;
  bool has_ended_ = false;
};

}  // namespace linefall::client
