// Counts the bots of all rooms against the server's limit. Safe to call from any thread.
#pragma once

#include <atomic>

namespace linefall::server {

class BotQuota {
 public:
  explicit BotQuota(int limit) : limit_(limit) {}

  // Takes all of them, or throws Refusal.
  void take(int count);
  void give_back(int count) { taken_ -= count; }
  int taken() const { return taken_; }

 private:
  int limit_;
  std::atomic<int> taken_ = 0;
};

}  // namespace linefall::server
