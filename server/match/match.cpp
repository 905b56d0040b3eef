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
  throw Refusal(v1::ERROR_CODE_WRONG_STATE, "match.no_board", "you have no board in this match");
}

bool Match::hangs_on(MemberId member) const {
  const auto leaver = find_seat(member);
  return leaver && !plan_.entrants[*leaver].has_left && plan_.remaining_sides(leaver).size() <= 1;
}

bool Match::awaits_input(MemberId member) const {
  const auto seat = find_seat(member);
  return seat && phase_ == Phase::playing && !plan_.rules().is_solo() &&
         round_->awaits_input(*seat);
}

void Match::accept(MemberId member, const v1::Input& input, Time now) {
  if (input.round_id() == round_->id() && phase_ == Phase::playing)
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
  if (phase_ == Phase::playing) {
    round_->reintroduce(*seat, now);
  } else if (phase_ != Phase::between_rounds) {
    round_->send_board(*seat, outbox_);
  }
}

void Match::set_held_until(MemberId member, std::optional<Time> time) {
  if (const auto seat = find_seat(member)) plan_.entrants[*seat].held_until = time;
}

void Match::on_bot_result(BotAddress to, SearchResult answer) {
  if (to.round_id == round_->id()) round_->on_bot_result(to.seat, std::move(answer));
}

void Match::set_paused(bool paused, Time now) {
  audience_.publish(round_->set_paused(paused, now), now);
}

void Match::recover_from_stall(Time now) {
  const auto people = std::ranges::count_if(plan_.entrants, [](const auto& e) { return !e.bot; });
  if (people < 2) return;
  if (phase_ == Phase::playing) enter_phase(Phase::voided, now);
  next_round_at_ = now + break_between_rounds;  // Time to notice who has been cut off.
}

void Match::abort(Time now) {
  Report report = phase_ == Phase::playing ? round_->flush(now, outbox_) : Report{};
  const auto mark_aborted = [](v1::RoundEnded& result) {
    result.clear_winner_seats();
    result.set_match_over(true);
    result.set_aborted(true);
  };
  if (phase_ != Phase::between_rounds) {
    v1::RoundEnded result = round_->result();
    for (int seat = 0; seat < plan_.seats(); ++seat) {
      result.mutable_seats(seat)->set_wins(plan_.entrants[seat].wins);
    }
    mark_aborted(result);
    record_.add_round(round_->take_recording(result));
  }
  mark_aborted(report.ended.emplace(final_result(record_.replay)));
  phase_ = Phase::over;
  outbox_.log.push_back(fmt::format("match {} was aborted", plan_.id));
  audience_.publish(std::move(report), now);
}

void Match::flush(Time now) {
  if (!plan_.rules().is_solo() && plan_.remaining_sides().empty()) {
    abort(now);
    return;
  }
  if (may_open_round(now)) open_round(round_->id() + 1, now);
  Report report;
  if (phase_ == Phase::playing) {
    report = round_->flush(now, outbox_);
  } else {
    round_->add_standings(report.news);
  }
  const bool is_open = phase_ == Phase::playing || phase_ == Phase::awaiting_winner;
  Phase next = is_open && round_->is_decided() ? phase_after_decision() : phase_;
  if (is_open && next == Phase::between_rounds) {
    report.ended = award_round();
    if (report.ended->match_over()) next = Phase::over;
  }
  if (is_open || !report.news.standings().empty()) audience_.publish(std::move(report), now);
  if (next != phase_) enter_phase(next, now);
}

bool Match::may_open_round(Time now) const {
  if (phase_ != Phase::between_rounds && phase_ != Phase::voided) return false;
  const std::size_t present = plan_.present_sides().size();
  // A forfeit is settled at once, or the winner would lose it by leaving during the break.
  if (plan_.remaining_sides().size() == 1) return present == 1;
  return now >= next_round_at_ && present >= 2;
}

void Match::open_round(std::uint32_t id, Time now) {
  phase_ = Phase::playing;
  const MatchClock clock(now, plan_.rules().is_solo() ? solo_countdown : versus_countdown);
  round_.emplace(plan_, id, clock, random_.fork());
  audience_.publish(round_->opening(record_.replay.rounds_size() + 1), now);
}

Match::Phase Match::phase_after_decision() const {
  if (plan_.rules().is_solo()) return Phase::between_rounds;
  const std::set<int> remaining = plan_.remaining_sides();
  const std::set<int> present = plan_.present_sides();
  const std::optional<int> winner = round_->winning_side();
  if (winner && !remaining.contains(*winner)) return Phase::voided;
  if (present.empty()) {
    const bool was_unattended = phase_ == Phase::playing && remaining.size() > 1;
    return was_unattended ? Phase::voided : Phase::awaiting_winner;
  }
  return winner && !present.contains(*winner) ? Phase::awaiting_winner : Phase::between_rounds;
}

v1::RoundEnded Match::award_round() {
  v1::RoundEnded result = round_->result();
  score_.add_round(plan_, result);
  record_.add_round(round_->take_recording(result));
  if (!result.match_over()) return result;
  log_result(result);
  return final_result(record_.replay);
}

void Match::enter_phase(Phase phase, Time now) {
  const bool stops_clock = phase == Phase::awaiting_winner || phase == Phase::voided;
  if (stops_clock && phase_ == Phase::playing) audience_.publish(round_->stop_clock(), now);
  if (phase == Phase::voided) {
    outbox_.log.push_back(fmt::format("round {} of match {} will be played again",
                                      record_.replay.rounds_size() + 1, plan_.id));
  }
  phase_ = phase;
  next_round_at_ = now + break_between_rounds;
}

void Match::log_result(const v1::RoundEnded& result) {
  std::vector<std::string> winners;
  for (const auto seat : result.match_winner_seats()) winners.push_back(plan_.entrants[seat].name);
  outbox_.log.push_back(
      winners.empty() ? fmt::format("match {} ended with no winner", plan_.id)
                      : fmt::format("match {} was won by {}", plan_.id, fmt::join(winners, ", ")));
}

}  // namespace linefall::server
