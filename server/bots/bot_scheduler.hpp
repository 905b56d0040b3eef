// Decides which bot searches next, and how deeply, so that all of them keep to a share of one core.
//
// Each room has a CPU budget, which is refilled evenly from that share. What no budget can hold
// goes into a reserve that any room may use. A search is charged what it really took. As a room's
// budget falls its searches get fewer nodes, and only a room that has overspent has to wait.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>

#include "common/rules/tick.hpp"
#include "server/match/outbox.hpp"

namespace linefall::server {

using CpuTime = std::chrono::duration<double>;

class BotScheduler {
 public:
  using RoomId = std::uint64_t;

  struct Turn {
    RoomId room = 0;
    BotRequest asked;  // With the nodes that it is granted.
    bool is_shortened = false;
  };

  // How often budgets are refilled, and so how soon a room that has overspent may search again.
  static constexpr Time refill_interval = std::chrono::milliseconds{10};
  // The budgets and the reserve together hold the share of this long, which bounds any burst.
  static constexpr Time longest_burst = std::chrono::seconds{1};

  BotScheduler(int cpu_percent, Time now);

  // It replaces any that waits from the same seat, so there is at most one for each bot.
  void ask(RoomId room, const BotRequest& asked);
  // Drops the room's requests. Its budget, even if negative, passes to the others.
  void forget(RoomId room);
  bool has_requests() const { return !waiting_rooms_.empty(); }

  // Rooms take turns. Nothing if all that have requests have overspent.
  std::optional<Turn> next(Time now);
  void charge(const Turn& turn, CpuTime cost);

 private:
  struct Account {
    std::deque<BotRequest> bot_requests;
    CpuTime budget{};
    double recent_requests = 0;  // Decays with time. It predicts how many will come soon.
    CpuTime node_cost = std::chrono::nanoseconds{100};  // An estimate, which each search improves.
  };

  void refill_budgets(Time now);
  CpuTime available_to(const Account& account) const;
  int affordable_nodes(const Account& account) const;

  double share_;
  Time last_refill_;
  bool has_newcomer_ = false;
  CpuTime reserve_;
  std::map<RoomId, Account> accounts_;
  std::deque<RoomId> waiting_rooms_;  // Those that have requests, in the order of their turns.
};

}  // namespace linefall::server
