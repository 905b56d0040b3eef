// A program and all that it starts, with pipes that never block. They end with this object, or with
// this program however that ends.
#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace linefall::tbp {

inline constexpr std::size_t max_pipe_read_bytes = 65536;  // All that a pipe holds.

class ProcessGroup {
 public:
  // Throws std::invalid_argument if the command cannot be started.
  explicit ProcessGroup(const std::string& command);
  ~ProcessGroup();

  // The first process's.
  int id() const;
  // Those that exist now. Only on Linux and Windows.
  std::vector<int> member_ids() const;

  void suspend();
  void resume();
  // Safe from another thread.
  void kill() const;
  // How the first process ended, such as "exited with status 1". Nothing while it runs.
  std::optional<std::string> ending() const;

  // Until there is something to read, or, if `has_input`, room to write. False if time ran out.
  bool wait(std::chrono::milliseconds limit, bool has_input);
  // Returns how many bytes there was room for.
  std::size_t write(std::string_view bytes);
  // Each appends what one read brings. False at the end of the stream.
  bool read_output(std::string& text);
  bool read_errors(std::string& text);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace linefall::tbp
