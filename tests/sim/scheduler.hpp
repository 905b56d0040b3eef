// Simulated time: one thread runs every task in order of when it is due, as fast as it can.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "server/base/runtime.hpp"

namespace linefall::sim {

// The budget of every bot in a simulation, whatever its level: no test here is about good play.
inline constexpr int shallow_nodes = 1;

class Scheduler final : public server::Runtime {
 public:
  Time now() override { return now_; }
  std::shared_ptr<server::TimedStrand> make_strand() override;
  void post_work(server::Task task) override { post_work_at(now_, std::move(task)); }
  void post_work_at(Time when, server::Task task) override;
  // It answers with `shallow_nodes`, but the worker's time passes as if it had used them all.
  SearchResult search_move(const SearchRequest& request) override;
  std::chrono::nanoseconds work_time() override { return work_time_; }

  // For the clients and the network.
  void at(Time when, server::Task task);
  // For the server, whose tasks wait out a pause.
  void on_server_at(Time when, server::Task task);
  void pause_server(Time length) { paused_until_ = now_ + length; }
  // None of the tasks that the server has posted so far will run.
  void kill_server();

  // False if `limit` passed first.
  bool run_until(const std::function<bool()>& is_done, Time limit);
  void drop_tasks() { tasks_.clear(); }

 private:
  Time now_ = std::chrono::hours{1};
  Time paused_until_{};
  Time work_time_{};
  Time working_until_{};
  int server_life_ = 0;
  std::multimap<Time, server::Task> tasks_;  // Those due together keep their order.
  std::vector<server::Task> held_;           // The server's, during a pause.
};

}  // namespace linefall::sim
