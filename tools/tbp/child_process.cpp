#include "tools/tbp/child_process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

#include "common/text/text.hpp"
#include "tools/tbp/engine_faults.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS declares none.

namespace linefall::tbp {
namespace {

constexpr std::size_t read_bytes = 65536;  // All that a pipe holds.
constexpr std::size_t error_tail_lines = 20;
constexpr std::size_t error_line_bytes = 300;
constexpr int exit_wait_milliseconds = 2000;

std::vector<std::string> words_of(const std::string& command) {
  wordexp_t expanded{};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): it would take another thread changing the environment.
  if (wordexp(command.c_str(), &expanded, WRDE_NOCMD) != 0) {
    throw std::invalid_argument(fmt::format(
        "The engine's command has an open quote or needs a shell: {}", printable(command)));
  }
  std::vector<std::string> words(expanded.we_wordv, expanded.we_wordv + expanded.we_wordc);
  wordfree(&expanded);
  if (words.empty()) throw std::invalid_argument("The engine's command is empty.");
  return words;
}

// In a new group, which Ctrl-C does not reach, and with none of our sockets or files.
pid_t spawn_group(std::vector<std::string> words, const std::array<int, 3>& streams) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < std::ssize(streams); ++i) {
    posix_spawn_file_actions_adddup2(&actions, streams[i], i);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
#ifdef __APPLE__
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_CLOEXEC_DEFAULT);
#else
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
#endif

  pid_t id = 0;
  const int error =
      posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error == 0) return id;
  throw std::invalid_argument(fmt::format("Cannot start \"{}\" for the engine: {}.",
                                          printable(words[0]),
                                          std::generic_category().message(error)));
}

void kill_and_reap(pid_t leader) {
  kill(-leader, SIGKILL);
  kill(leader, SIGKILL);  // It may have left its group.
  while (waitpid(leader, nullptr, 0) < 0 && errno == EINTR) {
  }
}

// Appends what is there. False at the end of the stream.
bool read_into(std::string& text, int descriptor) {
  std::array<char, read_bytes> buffer;
  const ssize_t count = read(descriptor, buffer.data(), buffer.size());
  if (count > 0) text.append(buffer.data(), count);
  return count != 0;
}

std::vector<std::string> take_whole_lines(std::string& text) {
  std::vector<std::string> lines;
  std::size_t start = 0;
  for (std::size_t end = 0; (end = text.find('\n', start)) != std::string::npos; start = end + 1) {
    lines.push_back(text.substr(start, end - start));
  }
  text.erase(0, start);
  return lines;
}

}  // namespace

ChildProcess::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "Cannot make a pipe for the engine");
  }
  read_end = ends[0];
  write_end = ends[1];
}

ChildProcess::Pipe::~Pipe() {
  close(read_end);
  close_write_end();
}

void ChildProcess::Pipe::close_write_end() {
  if (write_end >= 0) close(std::exchange(write_end, -1));
}

ChildProcess::ChildProcess(const std::string& command, std::shared_ptr<EngineLog> log)
    : log_(std::move(log)),
      id_(spawn_group(words_of(command), {input_.read_end, output_.write_end, errors_.write_end})) {
  output_.close_write_end();
  errors_.close_write_end();
  for (const int ours : {input_.write_end, output_.read_end, errors_.read_end}) {
    fcntl(ours, F_SETFL, O_NONBLOCK);
  }
  // No destructor runs when a signal ends this program. The watchdog's pipe closes all the same,
  // and the watchdog, which only waits for that, then kills the engine.
  try {
    const int line = watchdog_pipe_.read_end;
    watchdog_ = spawn_group({"/bin/sh", "-c", fmt::format("read _; kill -s KILL -- -{}", id_)},
                            {line, line, line});
  } catch (...) {
    kill_and_reap(id_);
    throw;
  }
  record(EngineLog::Mark::started, command);
}

ChildProcess::~ChildProcess() {
  if (!partial_error_.empty()) record(EngineLog::Mark::errors, partial_error_);
  signal(SIGKILL);
  kill_and_reap(watchdog_);
  kill_and_reap(id_);  // Last, since its number may go to another process once it is reaped.
}

void ChildProcess::signal(int number) const { kill(-id_, number); }

void ChildProcess::send(const std::string& line) {
  record(EngineLog::Mark::input, line);
  backlog_ += line + '\n';
  flush();
  if (backlog_.size() > max_engine_backlog_bytes) {
    throw EngineForfeit("The engine forfeits: it does not read its input.");
  }
}

std::vector<std::string> ChildProcess::receive(std::chrono::milliseconds wait) {
  constexpr int unwatched = -1;
  std::array<pollfd, 3> watched{{{output_.read_end, POLLIN},
                                 {has_closed_errors_ ? unwatched : errors_.read_end, POLLIN},
                                 {backlog_.empty() ? unwatched : input_.write_end, POLLOUT}}};
  if (poll(watched.data(), watched.size(), static_cast<int>(wait.count())) <= 0) return {};
  flush();
  read_errors();
  return read_lines();
}

std::string ChildProcess::exit_description() {
  siginfo_t end{};
  for (int waited = 0; waited < exit_wait_milliseconds; ++waited) {
    waitid(P_PID, id_, &end, WEXITED | WNOHANG | WNOWAIT);
    read_errors();
    if (end.si_pid != 0) {
      return (end.si_code == CLD_EXITED ? "exited with status " : "was killed by signal ") +
             std::to_string(end.si_status);
    }
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  return "closed its output";
}

std::vector<std::string> ChildProcess::stderr_tail() const {
  std::vector<std::string> lines(error_tail_.begin(), error_tail_.end());
  if (!partial_error_.empty()) lines.push_back(partial_error_);
  for (std::string& line : lines) line = printable_line(line.substr(0, error_line_bytes));
  return lines;
}

void ChildProcess::record(EngineLog::Mark mark, std::string_view line) const {
  if (log_) log_->write(id_, mark, line);
}

void ChildProcess::flush() {
  if (backlog_.empty()) return;
  const ssize_t count = write(input_.write_end, backlog_.data(), backlog_.size());
  if (count > 0) backlog_.erase(0, count);
}

void ChildProcess::read_errors() {
  has_closed_errors_ = !read_into(partial_error_, errors_.read_end);
  for (std::string& line : take_whole_lines(partial_error_)) keep_error(std::move(line));
  if (partial_error_.size() < read_bytes) return;
  keep_error(partial_error_);
  partial_error_.clear();
}

void ChildProcess::keep_error(std::string line) {
  record(EngineLog::Mark::errors, line);
  error_tail_.push_back(std::move(line));
  if (error_tail_.size() > error_tail_lines) error_tail_.pop_front();
}

std::vector<std::string> ChildProcess::read_lines() {
  has_closed_output_ = !read_into(partial_line_, output_.read_end);
  if (has_closed_output_ && !partial_line_.empty()) partial_line_ += '\n';
  // Only the first line can be longer than one read.
  if (std::min(partial_line_.find('\n'), partial_line_.size()) > max_engine_line_bytes) {
    throw EngineForfeit(fmt::format("The engine forfeits: it wrote a line of more than {} bytes.",
                                    max_engine_line_bytes));
  }
  std::vector<std::string> lines = take_whole_lines(partial_line_);
  for (const std::string& line : lines) record(EngineLog::Mark::output, line);
  return lines;
}

}  // namespace linefall::tbp
