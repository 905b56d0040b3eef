#include "client/cli/commands/line_reader.hpp"

#include <fmt/core.h>

#include <iostream>
#include <thread>

#include "client/cli/commands/command_failed.hpp"
#include "common/system/standard_streams.hpp"
#include "tools/scenario/bounded_line.hpp"

namespace linefall::client {

LineReader::LineReader() {
  // Otherwise a read that never ends would hold C's lock on the input, which exiting may wait for.
  buffer_standard_input();
}

std::optional<std::string> LineReader::poll() {
  if (has_ended_) return std::nullopt;
  if (!next_.valid()) {
    std::packaged_task<std::optional<std::string>()> read(
        [] { return scenario::read_bounded_line(std::cin, max_input_line_bytes); });
    next_ = read.get_future();
    // A read cannot be cancelled, and the program must be able to end during one.
    std::thread(std::move(read)).detach();
  }
  if (next_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return std::nullopt;
  std::optional<std::string> line = next_.get();
  has_ended_ = !line;
  ++line_number_;
  if (line && line->size() > max_input_line_bytes) {
    throw CommandFailed(
        fmt::format("line {}: it is longer than {} bytes", line_number_, max_input_line_bytes));
  }
  return line;
}

}  // namespace linefall::client
