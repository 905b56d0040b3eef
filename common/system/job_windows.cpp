#include "common/system/job_windows.hpp"

#include <cstddef>

// The documented calls suspend one thread at a time, and so can miss one that is starting.
extern "C" LONG NTAPI NtSuspendProcess(HANDLE process);
extern "C" LONG NTAPI NtResumeProcess(HANDLE process);

namespace linefall::windows {
namespace {

constexpr const char* start_failure = "cannot start a program";
constexpr UINT killed_status = 1;
constexpr DWORD exit_wait_ms = 2000;
constexpr std::size_t max_listed_members = 256;

Handle job_that_kills_on_close() {
  Handle job = owned(CreateJobObjectW(nullptr, nullptr), start_failure);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // Without the second, a program that crashes would wait behind a dialog.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  check(
      SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits),
      start_failure);
  return job;
}

}  // namespace

Job::Job(std::wstring command_line, std::array<HANDLE, 3> streams, wchar_t* environment)
    : job_(job_that_kills_on_close()) {
  for (const HANDLE stream : streams)
    check(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT), start_failure);

  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<std::byte> space(size);
  auto* const list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(space.data());
  check(InitializeProcThreadAttributeList(list, 1, 0, &size), start_failure);
  const std::shared_ptr<_PROC_THREAD_ATTRIBUTE_LIST> owner(list, DeleteProcThreadAttributeList);
  check(UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                  sizeof streams, nullptr, nullptr),
        start_failure);

  STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof startup,
                                         .dwFlags = STARTF_USESTDHANDLES,
                                         .hStdInput = streams[0],
                                         .hStdOutput = streams[1],
                                         .hStdError = streams[2]},
                         .lpAttributeList = list};
  // Suspended, so that it starts nothing before it is in the job.
  constexpr DWORD flags = CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT |
                          EXTENDED_STARTUPINFO_PRESENT;
  PROCESS_INFORMATION started{};
  check(CreateProcessW(nullptr, command_line.data(), nullptr, nullptr, TRUE, flags, environment,
                       nullptr, &startup.StartupInfo, &started),
        start_failure);
  first_.reset(started.hProcess);
  id_ = started.dwProcessId;
  const Handle thread(started.hThread);
  if (AssignProcessToJobObject(job_.get(), first_.get()) == FALSE) {
    const std::error_code error = last_error();
    TerminateProcess(first_.get(), killed_status);
    throw std::system_error(error, start_failure);
  }
  ResumeThread(thread.get());
}

Job::~Job() {
  kill();
  WaitForSingleObject(first_.get(), exit_wait_ms);  // Until then it holds its files and ports.
}

std::optional<DWORD> Job::exit_status() const {
  if (WaitForSingleObject(first_.get(), 0) != WAIT_OBJECT_0) return std::nullopt;
  DWORD status = 0;
  GetExitCodeProcess(first_.get(), &status);
  return status;
}

std::vector<DWORD> Job::members() const {
  // JOBOBJECT_BASIC_PROCESS_ID_LIST, with room for more than one.
  struct {
    DWORD assigned;
    DWORD listed;
    std::array<ULONG_PTR, max_listed_members> ids;
  } list{};
  QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
  std::vector<DWORD> ids;
  for (DWORD index = 0; index < list.listed; ++index)
    ids.push_back(static_cast<DWORD>(list.ids.at(index)));
  return ids;
}

void Job::suspend() {
  if (!suspended_.empty()) return;
  for (const DWORD id : members()) {
    Handle process(OpenProcess(PROCESS_SUSPEND_RESUME, FALSE, id));
    if (process && NtSuspendProcess(process.get()) == 0) suspended_.push_back(std::move(process));
  }
}

void Job::resume() {
  for (const Handle& process : suspended_) NtResumeProcess(process.get());
  suspended_.clear();
}

void Job::kill() const { TerminateJobObject(job_.get(), killed_status); }

}  // namespace linefall::windows
