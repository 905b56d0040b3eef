// A program and all that it starts, which end with this object or with this process.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "common/system/windows.hpp"

namespace linefall::windows {

class Job {
 public:
  // It inherits only the three `streams`, and gets no window and none of our Ctrl+C. `environment`
  // is a block as CreateProcess takes it, or null for our own. Throws std::system_error.
  Job(std::wstring command_line, std::array<HANDLE, 3> streams, wchar_t* environment = nullptr);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  // These two are about the first process.
  DWORD id() const { return id_; }
  std::optional<DWORD> exit_status() const;

  std::vector<DWORD> members() const;
  // Neither counts its calls: one `resume` undoes any number of `suspend`.
  void suspend();
  void resume();
  // Safe from another thread.
  void kill() const;

 private:
  Handle job_;
  Handle first_;
  DWORD id_ = 0;
  std::vector<Handle> suspended_;
};

}  // namespace linefall::windows
