#include "server/bots/bot_worker.hpp"

#include <exception>
#include <utility>

#include "server/room/room_runner.hpp"

namespace linefall::server {

Thinker::Thinker(Runtime& runtime, const LobbyOptions& options)
    : runtime_(runtime), meter_(options.meter), queue_(options.bots.cpu_percent, runtime.now()) {}

void Thinker::ask(RoomId id, const std::weak_ptr<RoomRunner>& room,
                  std::span<const BotQuestion> questions) {
  if (questions.empty()) return;
  const std::scoped_lock lock(mutex_);
  rooms_.try_emplace(id, room);
  for (const BotQuestion& asked : questions) queue_.ask(id, asked);
  if (!std::exchange(is_working_, true)) runtime_.post_work([this] { work(); });
}

void Thinker::forget(RoomId id) {
  const std::scoped_lock lock(mutex_);
  rooms_.erase(id);
  queue_.forget(id);
}

void Thinker::stop() {
  const std::scoped_lock lock(mutex_);
  is_stopped_ = true;
}

void Thinker::work() {
  const std::optional<Job> job = take_job();
  if (!job) return;
  answer(*job);
  // All since the last thought, so that waking and queueing are paid for too.
  const CpuTime total = runtime_.work_time();
  const CpuTime cost = total - std::exchange(charged_, total);
  meter_.thought(cost, job->turn.is_shortened);
  runtime_.post_work([this] { work(); });
  const std::scoped_lock lock(mutex_);
  queue_.charge(job->turn, cost);
}

std::optional<Thinker::Job> Thinker::take_job() {
  const std::scoped_lock lock(mutex_);
  is_working_ = !is_stopped_ && queue_.has_questions();
  if (!is_working_) return std::nullopt;
  const Time now = runtime_.now();
  if (const auto turn = queue_.next(now)) return Job{*turn, rooms_.at(turn->room)};
  runtime_.post_work_at(now + ThoughtQueue::payday_interval, [this] { work(); });
  return std::nullopt;
}

void Thinker::answer(const Job& job) {
  const auto room = job.room.lock();
  if (!room) return;
  try {
    room->hear(job.turn.asked.from, runtime_.think(job.turn.asked.question));
  } catch (const std::exception&) {
    room->fail(std::current_exception());
  }
}

}  // namespace linefall::server
