#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <random>

#include "common/system/job_windows.hpp"
#include "common/text/text.hpp"
#include "tools/tbp/process_group.hpp"
// It needs windows.h.
#include <timeapi.h>

namespace linefall::tbp {
namespace {

constexpr const char* pipe_failure = "Cannot make a pipe for the engine";

// On Windows each program splits its own command line, so that is passed on whole.
std::wstring command_line_of(const std::string& command) {
  const std::size_t start = command.find_first_not_of(" \t");
  if (start == std::string::npos) throw std::invalid_argument("The engine's command is empty.");
  const std::wstring written = windows::to_utf16(command.substr(start));
  std::wstring expanded(ExpandEnvironmentStringsW(written.c_str(), nullptr, 0), L'\0');
  ExpandEnvironmentStringsW(written.c_str(), expanded.data(), static_cast<DWORD>(expanded.size()));
  return expanded.c_str();
}

}  // namespace

struct ProcessGroup::State {
  // Our end always has one read or write under way, or none and its event set. Only a named pipe
  // can be waited for so.
  class Pipe {
   public:
    enum class Direction : std::uint8_t { to_child, from_child };

    explicit Pipe(Direction direction)
        : event_(windows::owned(CreateEventW(nullptr, TRUE, TRUE, nullptr), pipe_failure)),
          operation_{.hEvent = event_.get()} {
      const bool writes = direction == Direction::to_child;
      const std::string name = fmt::format(R"(\\.\pipe\linefall-{}-{:08x})", GetCurrentProcessId(),
                                           std::random_device{}());
      const DWORD access = writes ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
      ours_ = windows::owned(
          CreateNamedPipeA(
              name.c_str(), access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
              PIPE_REJECT_REMOTE_CLIENTS, 1, max_pipe_read_bytes, max_pipe_read_bytes, 0, nullptr),
          pipe_failure);
      // Some runtimes ask a pipe for its state, or set it.
      const DWORD rights =
          writes ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
      theirs = windows::owned(
          CreateFileA(name.c_str(), rights, 0, nullptr, OPEN_EXISTING, 0, nullptr), pipe_failure);
      if (!writes) start_read();
    }

    // The system must be done with the buffer before that goes.
    ~Pipe() {
      DWORD count = 0;
      if (CancelIoEx(ours_.get(), &operation_) != FALSE)
        GetOverlappedResult(ours_.get(), &operation_, &count, TRUE);
    }

    HANDLE event() const { return event_.get(); }

    std::size_t write(std::string_view bytes) {
      if (!is_idle()) return 0;
      const std::size_t count = bytes.copy(buffer_.data(), buffer_.size());
      note_start(
          WriteFile(ours_.get(), buffer_.data(), static_cast<DWORD>(count), nullptr, &operation_));
      return count;
    }

    bool read_into(std::string& text) {
      if (has_ended_) return false;
      if (!is_idle()) return true;
      DWORD count = 0;
      has_ended_ = GetOverlappedResult(ours_.get(), &operation_, &count, FALSE) == FALSE;
      if (has_ended_) return false;
      text.append(buffer_.data(), count);
      start_read();
      return true;
    }

    windows::Handle theirs;

   private:
    bool is_idle() const { return WaitForSingleObject(event(), 0) == WAIT_OBJECT_0; }

    void start_read() {
      note_start(ReadFile(ours_.get(), buffer_.data(), max_pipe_read_bytes, nullptr, &operation_));
    }

    void note_start(BOOL is_complete) {
      if (is_complete != FALSE || GetLastError() == ERROR_IO_PENDING) return;
      has_ended_ = true;
      SetEvent(event());
    }

    windows::Handle event_;
    windows::Handle ours_;
    OVERLAPPED operation_;
    std::array<char, max_pipe_read_bytes> buffer_{};
    bool has_ended_ = false;
  };

  // A wait would otherwise last up to 16 ms longer than a turn.
  struct FineTimer {
    FineTimer() { timeBeginPeriod(1); }
    ~FineTimer() { timeEndPeriod(1); }
  };

  FineTimer timer;
  // We keep the child's end of `input` open too, so that a write fails only by filling the pipe.
  Pipe input{Pipe::Direction::to_child};
  Pipe output{Pipe::Direction::from_child};
  Pipe errors{Pipe::Direction::from_child};
  std::optional<windows::Job> job;
  bool has_closed_errors = false;
};

ProcessGroup::ProcessGroup(const std::string& command) : state_(std::make_unique<State>()) {
  State& own = *state_;
  try {
    own.job.emplace(
        command_line_of(command),
        std::array{own.input.theirs.get(), own.output.theirs.get(), own.errors.theirs.get()});
  } catch (const std::system_error& error) {
    std::string cause = error.code().message();
    cause.erase(cause.find_last_not_of(".\r\n") + 1);
    throw std::invalid_argument(
        fmt::format("Cannot start the engine {}: {}.", printable(command), cause));
  }
  own.output.theirs.reset();
  own.errors.theirs.reset();
}

ProcessGroup::~ProcessGroup() = default;

int ProcessGroup::id() const { return static_cast<int>(state_->job->id()); }

std::vector<int> ProcessGroup::member_ids() const {
  const std::vector<DWORD> ids = state_->job->members();
  return {ids.begin(), ids.end()};
}

void ProcessGroup::suspend() { state_->job->suspend(); }
void ProcessGroup::resume() { state_->job->resume(); }
void ProcessGroup::kill() const { state_->job->kill(); }

std::optional<std::string> ProcessGroup::ending() const {
  const std::optional<DWORD> status = state_->job->exit_status();
  if (!status) return std::nullopt;
  constexpr DWORD first_fault = 0xC000'0000;  // Such as a crash or a missing DLL.
  return *status >= first_fault ? fmt::format("failed with status 0x{:X}", *status)
                                : fmt::format("exited with status {}", *status);
}

bool ProcessGroup::wait(std::chrono::milliseconds limit, bool has_input) {
  std::vector<HANDLE> events{state_->output.event()};
  if (!state_->has_closed_errors) events.push_back(state_->errors.event());
  if (has_input) events.push_back(state_->input.event());
  return WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE,
                                static_cast<DWORD>(limit.count())) != WAIT_TIMEOUT;
}

std::size_t ProcessGroup::write(std::string_view bytes) { return state_->input.write(bytes); }

bool ProcessGroup::read_output(std::string& text) { return state_->output.read_into(text); }

bool ProcessGroup::read_errors(std::string& text) {
  state_->has_closed_errors = !state_->errors.read_into(text);
  return !state_->has_closed_errors;
}

}  // namespace linefall::tbp
