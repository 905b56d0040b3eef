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

class ThoughtQueue {
 public:
  using RoomId = std::uint64_t;

  struct Turn {
    RoomId room = 0;
    BotQuestion asked;  // With the nodes that it is granted.
    bool is_shortened = false;
  };

  // How often the income is shared out, and so how soon a room that is in debt may try again.
  static constexpr Time payday_interval = std::chrono::milliseconds{10};
  // The purses and the reserve together hold the income of this long, which bounds any burst.
  static constexpr Time longest_saving = std::chrono::seconds{1};

  ThoughtQueue(int cpu_percent, Time now);

  // It replaces any that waits from the same seat, so there is at most one for each bot.
  void ask(RoomId room, const BotQuestion& asked);
  // Drops the room's questions. What it has saved or owes passes to the others.
  void forget(RoomId room);
  bool has_questions() const { return !waiting_rooms_.empty(); }

  // Rooms take turns. Nothing if all that have questions are in debt.
  std::optional<Turn> next(Time now);
  void charge(const Turn& turn, CpuTime cost);

 private:
  struct Account {
    std::deque<BotQuestion> questions;
    CpuTime purse{};
    double recent_questions = 0;  // Fades with time. About as many again will soon want paying for.
    CpuTime node_cost = std::chrono::nanoseconds{100};  // A guess, until its thoughts have told.
  };

  void share_out_income(Time now);
  CpuTime funds_of(const Account& account) const;
  int affordable_nodes(const Account& account) const;

  double share_;
  Time last_payday_;
  bool has_newcomer_ = false;
  CpuTime reserve_;
  std::map<RoomId, Account> accounts_;
  std::deque<RoomId> waiting_rooms_;  // Those that have questions, in the order of their turns.
};

}  // namespace linefall::server
