#include "server/bots/bot_scheduler.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace linefall::server {
namespace {

// The purses hold the income of this long, and so does the reserve.
constexpr CpuTime half_saving = CpuTime{ThoughtQueue::longest_saving} / 2;
// Thoughts are cut so that the last question of a room need wait no longer for its answer.
constexpr CpuTime longest_wait_for_answer = std::chrono::milliseconds{200};
constexpr CpuTime fading_time = std::chrono::milliseconds{250};  // Of `recent_questions`.
// A thought of this many nodes moves the estimate of a node's cost half of the way. A small one
// says little, as most of its time goes in starting.
constexpr double telling_nodes = 20'000;

}  // namespace

ThoughtQueue::ThoughtQueue(int cpu_percent, Time now)
    : share_(cpu_percent / 100.0), last_payday_(now), reserve_(share_ * half_saving) {}

void ThoughtQueue::ask(RoomId room, const BotQuestion& asked) {
  if (!accounts_.contains(room)) has_newcomer_ = true;
  Account& account = accounts_[room];
  if (account.questions.empty()) waiting_rooms_.push_back(room);
  const auto stale = std::ranges::find(account.questions, asked.from.seat,
                                       [](const BotQuestion& old) { return old.from.seat; });
  if (stale != account.questions.end()) {
    *stale = asked;
  } else {
    account.questions.push_back(asked);
    ++account.recent_questions;
  }
}

void ThoughtQueue::forget(RoomId room) {
  const auto closed = accounts_.extract(room);
  if (!closed) return;
  reserve_ += closed.mapped().purse;
  std::erase(waiting_rooms_, room);
}

std::optional<ThoughtQueue::Turn> ThoughtQueue::next(Time now) {
  if (has_newcomer_ || now - last_payday_ >= payday_interval) share_out_income(now);
  const auto solvent = std::ranges::find_if(
      waiting_rooms_, [this](RoomId room) { return funds_of(accounts_.at(room)) > CpuTime{}; });
  if (solvent == waiting_rooms_.end()) return std::nullopt;

  Account& account = accounts_.at(*solvent);
  Turn turn{.room = *solvent, .asked = account.questions.front()};
  const int affordable = affordable_nodes(account);
  // In a pit a thought is of one piece whatever its budget.
  const Question& question = turn.asked.question;
  turn.is_shortened = affordable < question.nodes && !question.board.rules().is_pit();
  if (turn.is_shortened) turn.asked.question.nodes = affordable;

  account.questions.pop_front();
  waiting_rooms_.erase(solvent);
  if (!account.questions.empty()) waiting_rooms_.push_back(turn.room);
  return turn;
}

void ThoughtQueue::charge(const Turn& turn, CpuTime cost) {
  const auto found = accounts_.find(turn.room);
  if (found == accounts_.end()) {
    reserve_ -= cost;
    return;
  }
  Account& account = found->second;
  account.purse -= cost;
  const int nodes = turn.asked.question.nodes;
  account.node_cost = (account.node_cost * telling_nodes + cost) / (telling_nodes + nodes);
}

void ThoughtQueue::share_out_income(Time now) {
  const CpuTime passed = now - last_payday_;
  last_payday_ = now;
  has_newcomer_ = false;
  reserve_ += share_ * passed;

  std::vector<Account*> accounts;
  accounts.reserve(accounts_.size());
  const double fading = std::exp(-(passed / fading_time));
  for (auto& [room, account] : accounts_) {
    account.recent_questions *= fading;
    accounts.push_back(&account);
  }
  // The fullest go first, so that what they cannot hold is left for the others.
  std::ranges::sort(accounts, std::greater{}, &Account::purse);
  const auto rooms = static_cast<double>(accounts.size());
  double unpaid = rooms;
  for (Account* account : accounts) {
    const CpuTime lack = share_ * half_saving / rooms - account->purse;
    const CpuTime paid = std::min(lack, reserve_ / unpaid--);
    account->purse += paid;
    reserve_ -= paid;
  }
  reserve_ = std::min(reserve_, share_ * half_saving);
}

CpuTime ThoughtQueue::funds_of(const Account& account) const { return account.purse + reserve_; }

int ThoughtQueue::affordable_nodes(const Account& account) const {
  const auto turns_to_come = static_cast<double>(account.questions.size() * waiting_rooms_.size());
  const CpuTime allowance = std::min(funds_of(account) / (account.recent_questions + 1),
                                     longest_wait_for_answer / turns_to_come);
  return static_cast<int>(std::clamp<double>(allowance / account.node_cost, 1, max_bot_nodes));
}

}  // namespace linefall::server
