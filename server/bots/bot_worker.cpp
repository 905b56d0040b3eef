#include "server/bots/bot_worker.hpp"

#include <utility>

namespace linefall::server {

BotWorker::BotWorker(Runtime& runtime, int cpu_percent, const MetricsHooks& metrics)
    : runtime_(runtime), metrics_(metrics), queue_(cpu_percent, runtime.now()) {}

void BotWorker::ask(RoomId id, const std::weak_ptr<BotResultReceiver>& room,
                    std::span<const BotRequest> bot_requests) {
  if (bot_requests.empty()) return;
  const std::scoped_lock lock(mutex_);
  rooms_.try_emplace(id, room);
  for (const BotRequest& asked : bot_requests) queue_.ask(id, asked);
  if (!std::exchange(is_working_, true)) runtime_.post_work([this] { work(); });
}

void BotWorker::forget(RoomId id) {
  const std::scoped_lock lock(mutex_);
  rooms_.erase(id);
  queue_.forget(id);
}

void BotWorker::stop() {
  const std::scoped_lock lock(mutex_);
  is_stopped_ = true;
}

void BotWorker::work() {
  const std::optional<Job> job = take_job();
  if (!job) return;
  answer(*job);
  // All since the last search, so that waking and queueing are paid for too.
  const CpuTime total = runtime_.work_time();
  const CpuTime cost = total - std::exchange(charged_, total);
  metrics_.search(cost, job->turn.is_shortened);
  runtime_.post_work([this] { work(); });
  const std::scoped_lock lock(mutex_);
  queue_.charge(job->turn, cost);
}

std::optional<BotWorker::Job> BotWorker::take_job() {
  const std::scoped_lock lock(mutex_);
  is_working_ = !is_stopped_ && queue_.has_requests();
  if (!is_working_) return std::nullopt;
  const Time now = runtime_.now();
  if (const auto turn = queue_.next(now)) return Job{*turn, rooms_.at(turn->room)};
  runtime_.post_work_at(now + BotScheduler::refill_interval, [this] { work(); });
  return std::nullopt;
}

void BotWorker::answer(const Job& job) {
  const auto room = job.room.lock();
  if (!room) return;
  try {
    room->on_bot_result(job.turn.asked.from, runtime_.search_move(job.turn.asked.search_request));
  } catch (const std::exception&) {
    room->on_bot_failure(std::current_exception());
  }
}

}  // namespace linefall::server
