#include "client/cli/line_reader.hpp"

#include <iostream>
#include <thread>

namespace linefall::client {

LineReader::LineReader() {
  // Otherwise a read that never ends would hold C's lock on the input, which exiting may wait for.
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
}

std::optional<std::string> LineReader::poll() {
  if (has_ended_) return std::nullopt;
  if (!next_.valid()) {
    std::packaged_task<std::optional<std::string>()> read([] {
      std::string line;
      return std::getline(std::cin, line) ? std::optional(line) : std::nullopt;
    });
    next_ = read.get_future();
    // A read cannot be cancelled, and the program must be able to end during one.
    std::thread(std::move(read)).detach();
  }
  if (next_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return std::nullopt;
  std::optional<std::string> line = next_.get();
  has_ended_ = !line;
  return line;
}

}  // namespace linefall::client
