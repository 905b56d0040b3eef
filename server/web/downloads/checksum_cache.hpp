// The SHA-256 of each download, computed once for each version of the file, on a thread of its own.
// Safe to call from any thread.
#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "server/web/downloads/download_folder.hpp"

namespace linefall::server {

struct Download {
  DownloadFile file;
  std::string sha256;  // Empty until it is computed.
};

class ChecksumCache {
 public:
  // Forgets all other files. A call that sets the thread to work waits for it, for a second at
  // most.
  std::vector<Download> with_checksums(const std::vector<DownloadFile>& files);

 private:
  void work(const std::stop_token& stop);
  std::vector<Download>::iterator next_to_hash();

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<Download> downloads_;
  std::jthread thread_{[this](const std::stop_token& stop) { work(stop); }};
};

}  // namespace linefall::server
