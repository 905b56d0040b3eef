// Answers the bots of all rooms on the runtime's worker, as its BotScheduler allows. Safe to call
// from any thread, and no call waits for a search.
#pragma once

#include <atomic>
#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>

#include "server/base/metrics_hooks.hpp"
#include "server/base/runtime.hpp"
#include "server/bots/bot_scheduler.hpp"

namespace linefall::server {

// Receives the results for one room's bots, on the worker.
class BotResultReceiver {
 public:
  virtual ~BotResultReceiver() = default;
  virtual void on_bot_result(BotAddress to, SearchResult result) = 0;
  virtual void on_bot_failure(std::exception_ptr fault) = 0;
};

class BotWorker {
 public:
  using RoomId = BotScheduler::RoomId;

  BotWorker(Runtime& runtime, int cpu_percent, const MetricsHooks& metrics);

  RoomId new_room_id() { return ++last_room_id_; }
  // The answers go to `room`, one by one.
  void ask(RoomId id, const std::weak_ptr<BotResultReceiver>& room,
           std::span<const BotRequest> bot_requests);
  void forget(RoomId id);
  // No search starts from now on.
  void stop();

 private:
  struct Job {
    BotScheduler::Turn turn;
    std::weak_ptr<BotResultReceiver> room;
  };

  void work();
  std::optional<Job> take_job();
  void answer(const Job& job);

  Runtime& runtime_;
  const MetricsHooks& metrics_;
  std::atomic<RoomId> last_room_id_ = 0;
  CpuTime charged_{};  // Of the worker's CPU time. Only the worker touches it.

  std::mutex mutex_;  // For all below.
  BotScheduler queue_;
  std::map<RoomId, std::weak_ptr<BotResultReceiver>> rooms_;
  bool is_working_ = false;  // The worker has a task of ours, and never more than one.
  bool is_stopped_ = false;
};

}  // namespace linefall::server
