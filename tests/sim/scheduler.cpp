#include "tests/sim/scheduler.hpp"

#include <algorithm>
#include <utility>

namespace linefall::sim {
namespace {

constexpr Time shortest_search = std::chrono::microseconds{20};
constexpr int nodes_per_microsecond = 10;

class SimStrand final : public server::TimedStrand {
 public:
  explicit SimStrand(Scheduler& scheduler) : scheduler_(scheduler) {}
  void post(server::Task task) override { post_at(scheduler_.now(), std::move(task)); }
  void post_at(Time when, server::Task task) override {
    scheduler_.on_server_at(when, std::move(task));
  }

 private:
  Scheduler& scheduler_;
};

}  // namespace

std::shared_ptr<server::TimedStrand> Scheduler::make_strand() {
  return std::make_shared<SimStrand>(*this);
}

void Scheduler::post_work_at(Time when, server::Task task) {
  on_server_at(std::max(when, working_until_), std::move(task));
}

SearchResult Scheduler::search_move(const SearchRequest& request) {
  const Time cost = shortest_search + Time{request.nodes / nodes_per_microsecond};
  work_time_ += cost;
  working_until_ = now_ + cost;
  SearchRequest shallow = request;
  shallow.nodes = shallow_nodes;
  return linefall::search_move(shallow);
}

void Scheduler::at(Time when, server::Task task) {
  tasks_.emplace(std::max(when, now_), std::move(task));
}

void Scheduler::on_server_at(Time when, server::Task task) {
  at(when, [this, life = server_life_, task = std::move(task)]() mutable {
    if (life != server_life_) return;
    if (now_ >= paused_until_ && held_.empty()) {
      task();
      return;
    }
    if (held_.empty()) {
      at(paused_until_, [this] {
        for (const server::Task& waiting : std::exchange(held_, {})) waiting();
      });
    }
    held_.push_back(std::move(task));
  });
}

void Scheduler::kill_server() {
  ++server_life_;
  paused_until_ = {};
  work_time_ = {};
  held_.clear();
}

bool Scheduler::run_until(const std::function<bool()>& is_done, Time limit) {
  const Time deadline = now_ + limit;
  while (!is_done()) {
    if (tasks_.empty() || tasks_.begin()->first > deadline) {
      now_ = deadline;
      return false;
    }
    const auto next = tasks_.extract(tasks_.begin());
    now_ = next.key();
    next.mapped()();
  }
  return true;
}

}  // namespace linefall::sim
