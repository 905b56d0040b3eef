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
#include <utility>

#include "common/text/text.hpp"
#include "tools/tbp/proc_folder_posix.hpp"
#include "tools/tbp/process_group.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS declares none.

namespace linefall::tbp {
namespace {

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
  std::array<char, max_pipe_read_bytes> buffer;
  const ssize_t count = read(descriptor, buffer.data(), buffer.size());
  if (count > 0) text.append(buffer.data(), count);
  return count != 0;
}

}  // namespace

struct ProcessGroup::State {
  struct Pipe {
    Pipe() {
      std::array<int, 2> ends{};
      if (pipe(ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(),
                                "Cannot make a pipe for the engine");
      }
      read_end = ends[0];
      write_end = ends[1];
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
      close(read_end);
      close_write_end();
    }

    void close_write_end() {
      if (write_end >= 0) close(std::exchange(write_end, -1));
    }

    int read_end = -1;
    int write_end = -1;
  };

  // We keep the read end of `input` open too, so that no write can raise SIGPIPE.
  Pipe input, output, errors, watchdog_pipe;
  pid_t id = 0;
  pid_t watchdog = 0;
  bool has_closed_errors = false;
};

ProcessGroup::ProcessGroup(const std::string& command) : state_(std::make_unique<State>()) {
  State& own = *state_;
  own.id = spawn_group(words_of(command),
                       {own.input.read_end, own.output.write_end, own.errors.write_end});
  own.output.close_write_end();
  own.errors.close_write_end();
  for (const int ours : {own.input.write_end, own.output.read_end, own.errors.read_end}) {
    fcntl(ours, F_SETFL, O_NONBLOCK);
  }
  // No destructor runs when a signal ends this program. The watchdog's pipe closes all the same,
  // and the watchdog, which only waits for that, then kills the engine.
  try {
    const int line = own.watchdog_pipe.read_end;
    own.watchdog = spawn_group(
        {"/bin/sh", "-c", fmt::format("read _; kill -s KILL -- -{}", own.id)}, {line, line, line});
  } catch (...) {
    kill_and_reap(own.id);
    throw;
  }
}

ProcessGroup::~ProcessGroup() {
  kill();
  kill_and_reap(state_->watchdog);
  kill_and_reap(id());  // Last, since its number may go to another process once it is reaped.
}

int ProcessGroup::id() const { return state_->id; }

std::vector<int> ProcessGroup::member_ids() const {
  std::vector<pid_t> ids = ids_in("/proc");
  std::erase_if(ids, [this](pid_t other) { return getpgid(other) != id(); });
  return ids;
}

void ProcessGroup::suspend() { ::kill(-state_->id, SIGSTOP); }
void ProcessGroup::resume() { ::kill(-state_->id, SIGCONT); }
void ProcessGroup::kill() const { ::kill(-state_->id, SIGKILL); }

std::optional<std::string> ProcessGroup::ending() const {
  siginfo_t end{};
  waitid(P_PID, id(), &end, WEXITED | WNOHANG | WNOWAIT);
  if (end.si_pid == 0) return std::nullopt;
  return (end.si_code == CLD_EXITED ? "exited with status " : "was killed by signal ") +
         std::to_string(end.si_status);
}

bool ProcessGroup::wait(std::chrono::milliseconds limit, bool has_input) {
  constexpr int unwatched = -1;
  const State& own = *state_;
  std::array<pollfd, 3> watched{{{own.output.read_end, POLLIN},
                                 {own.has_closed_errors ? unwatched : own.errors.read_end, POLLIN},
                                 {has_input ? own.input.write_end : unwatched, POLLOUT}}};
  return poll(watched.data(), watched.size(), static_cast<int>(limit.count())) > 0;
}

std::size_t ProcessGroup::write(std::string_view bytes) {
  return std::max<ssize_t>(::write(state_->input.write_end, bytes.data(), bytes.size()), 0);
}

bool ProcessGroup::read_output(std::string& text) {
  return read_into(text, state_->output.read_end);
}

bool ProcessGroup::read_errors(std::string& text) {
  state_->has_closed_errors = !read_into(text, state_->errors.read_end);
  return !state_->has_closed_errors;
}

}  // namespace linefall::tbp
