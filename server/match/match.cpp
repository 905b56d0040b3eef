#include "server/match/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/replay/set_summary.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {
namespace {

constexpr Time versus_countdown = std::chrono::seconds{3};
constexpr Time solo_countdown = std::chrono::seconds{1};
// Long enough to see how the round ended.
constexpr Time break_between_rounds = std::chrono::milliseconds{2500};

}  // namespace

Match::Match(MatchPlan plan, std::uint32_t last_round_id, const KeyedRandom& random,
             Audience& audience, Outbox& outbox, Time now)
    : plan_(std::move(plan)), random_(random), audience_(audience), outbox_(outbox) {
  outbox_.log.push_back(
      fmt::format("match {} started: {} players, {}", plan_.id, plan_.seats(), plan_.preset.name));
  open_round(last_round_id + 1, now);
}

std::optional<int> Match::find_seat(MemberId member) const {
  const auto found = std::ranges::find(plan_.entrants, member, &Entrant::member);
  if (found == plan_.entrants.end()) return std::nullopt;
  return static_cast<int>(found - plan_.entrants.begin());
}

int Match::seat_of(MemberId member) const {
  if (const auto seat = find_seat(member)) return *seat;
  throw Refusal(v1::ERROR_CODE_WRONG_STATE, "you have no board in this match");
}

bool Match::hangs_on(MemberId member) const {
  const auto leaver = find_seat(member);
  return leaver && !plan_.entrants[*leaver].has_left && plan_.remaining_sides(leaver).size() <= 1;
}

void Match::accept(MemberId member, const v1::Input& input, Time now) {
  if (input.round_id() == round_->id() && is_in_round())
    round_->accept(seat_of(member), input, now);
}

void Match::resend_board(MemberId member) {
  round_->resend_board(seat_of(member));
  outbox_.corrections.push_back(Correction::mismatch);
}

void Match::aim(MemberId member, const v1::SetAim& aim) {
  const int seat = seat_of(member);
  round_->aim(seat, aim.strategy(), static_cast<int>(aim.seat()));
  if (aim.strategy() != v1::STRATEGY_MANUAL) plan_.entrants[seat].strategy = aim.strategy();
}

void Match::leave(MemberId member) {
  if (const auto seat = find_seat(member)) plan_.entrants[*seat].has_left = true;
}

void Match::go_away(MemberId member) {
  if (const auto seat = find_seat(member)) plan_.entrants[*seat].is_away = true;
}

void Match::come_back(MemberId member, Time now) {
  const auto seat = find_seat(member);
  if (!seat) return;
  plan_.entrants[*seat].is_away = false;
  if (is_in_round()) round_->reintroduce(*seat, now);
}

void Match::hear(BotAddress to, Answer answer) {
  if (to.round_id == round_->id()) round_->hear(to.seat, std::move(answer));
}

void Match::set_paused(bool paused, Time now) {
  audience_.publish(round_->set_paused(paused, now), now);
}

void Match::abort(Time now) {
  Report report = is_in_round() ? round_->flush(now, outbox_) : Report{};
  v1::RoundEnded& result = report.ended.emplace(round_->result());
  result.clear_winner_seats();
  for (int seat = 0; seat < plan_.seats(); ++seat) {
    result.mutable_seats(seat)->set_wins(plan_.entrants[seat].wins);
  }
  result.set_match_over(true);
  result.set_aborted(true);
  if (is_in_round()) record_.add_round(round_->take_recording(result));
  is_over_ = true;
  outbox_.log.push_back(fmt::format("match {} was aborted", plan_.id));
  audience_.publish(std::move(report), now);
}

void Match::flush(Time now) {
  // A walkover is settled at once, or the winner would forfeit it by leaving during the break.
  if (next_round_at_ && (now >= *next_round_at_ || plan_.remaining_sides().size() <= 1)) {
    open_round(round_->id() + 1, now);
  }
  if (!is_in_round()) return;
  Report report = round_->flush(now, outbox_);
  if (round_->is_decided()) {
    v1::RoundEnded& result = report.ended.emplace(round_->result());
    score_.add_round(plan_, result);
    record_.add_round(round_->take_recording(result));
    is_over_ = result.match_over();
    if (is_over_) {
      result = final_result(record_.replay);
      log_result(result);
    } else {
      next_round_at_ = now + break_between_rounds;
    }
  }
  audience_.publish(std::move(report), now);
}

void Match::open_round(std::uint32_t id, Time now) {
  next_round_at_.reset();
  const MatchClock clock(now, plan_.rules().is_solo() ? solo_countdown : versus_countdown);
  round_.emplace(plan_, id, clock, random_.fork());
  audience_.publish(round_->opening(++rounds_opened_), now);
}

void Match::log_result(const v1::RoundEnded& result) {
  std::vector<std::string> winners;
  for (const auto seat : result.match_winner_seats()) winners.push_back(plan_.entrants[seat].name);
  outbox_.log.push_back(
      winners.empty() ? fmt::format("match {} ended with no winner", plan_.id)
                      : fmt::format("match {} was won by {}", plan_.id, fmt::join(winners, ", ")));
}

}  // namespace linefall::server
