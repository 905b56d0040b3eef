// Decides which bot thinks next, and how deeply, so that all of them keep to a share of one core.
//
// The share is an income of CPU time. It fills the rooms' purses evenly, and what no purse can hold
// goes into a reserve that any room may spend. A thought is paid for with what it really took.
// As a room's funds fall its thoughts get fewer nodes, and only a room in debt has to wait.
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

  // How often the income is shared out, and so how soon a room that is in debt may try again.
  static constexpr Time refill_interval = std::chrono::milliseconds{10};
  // The purses and the reserve together hold the income of this long, which bounds any burst.
  static constexpr Time longest_burst = std::chrono::seconds{1};

  BotScheduler(int cpu_percent, Time now);

  // It replaces any that waits from the same seat, so there is at most one for each bot.
  void ask(RoomId room, const BotRequest& asked);
  // Drops the room's questions. What it has saved or owes passes to the others.
  void forget(RoomId room);
  bool has_requests() const { return !waiting_rooms_.empty(); }

  // Rooms take turns. Nothing if all that have questions are in debt.
  std::optional<Turn> next(Time now);
  void charge(const Turn& turn, CpuTime cost);

 private:
  struct Account {
    std::deque<BotRequest> bot_requests;
    CpuTime budget{};
    double recent_requests = 0;  // Fades with time. About as many again will soon want paying for.
    CpuTime node_cost = std::chrono::nanoseconds{100};  // A guess, until its thoughts have told.
  };

  void refill_budgets(Time now);
  CpuTime available_to(const Account& account) const;
  int affordable_nodes(const Account& account) const;

  double share_;
  Time last_refill_;
  bool has_newcomer_ = false;
  CpuTime reserve_;
  std::map<RoomId, Account> accounts_;
  std::deque<RoomId> waiting_rooms_;  // Those that have questions, in the order of their turns.
};

}  // namespace linefall::server
