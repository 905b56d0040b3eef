// Reads Linux's lists of processes and threads.
#pragma once

#include <sys/types.h>

#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

namespace linefall::tbp {

// The processes or threads that a folder of /proc lists. Any of them may end meanwhile.
inline std::vector<pid_t> ids_in(const std::string& folder) {
  std::vector<pid_t> ids;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    const auto id = static_cast<pid_t>(std::strtol(entry->path().filename().c_str(), nullptr, 10));
    if (id > 0) ids.push_back(id);
  }
  return ids;
}

}  // namespace linefall::tbp
