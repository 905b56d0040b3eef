#include "server/match/audience.hpp"

#include <algorithm>
#include <utility>

#include "common/rules/overloaded.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {
namespace {

void shift_times(FeedEvent& event, Time delay) {
  const auto shift_clock = [delay](v1::RoundClock& clock) {
    clock.set_tick_zero_us(clock.tick_zero_us() + delay.count());
  };
  const auto shift_holds = [delay](Report& report) {
    for (v1::News::Standing& standing : *report.news.mutable_standings()) {
      if (standing.has_held_until_us())
        standing.set_held_until_us(standing.held_until_us() + delay.count());
    }
  };
  std::visit(Overloaded{shift_clock, shift_holds,
                        [&](Opening& opening) { shift_clock(*opening.started.mutable_clock()); }},
             event);
}

}  // namespace

void Audience::add(MemberId member) {
  remove(member);
  const auto knockout = knockouts_.find(member);
  if (knockout != knockouts_.end() && !leavers_.contains(member)) {
    live_.send_opening(member, knockout->second.stopped_clock);
    stopped_[member] = std::nullopt;
  } else {
    (plays_live(member) || delay_ == Time{} ? live_ : delayed_).add(member);
  }
}

bool Audience::plays_live(MemberId member) const {
  return live_.gives_seat_to(member) && !knockouts_.contains(member);
}

void Audience::remove(MemberId member) {
  live_.remove(member);
  delayed_.remove(member);
  stopped_.erase(member);
}

void Audience::focus(MemberId member, std::vector<int> seats) {
  if (seats.size() > max_focused_boards) {
    throw Refusal(v1::ERROR_CODE_INVALID, "match.focus_limit", "at most {} boards can be in focus",
                  max_focused_boards);
  }
  if (stopped_.contains(member)) {
    stopped_[member] = std::move(seats);
  } else {
    (live_.has(member) ? live_ : delayed_).focus(member, std::move(seats));
  }
}

void Audience::refresh(MemberId member) {
  // Whoever is stopped gets keyframes on going on.
  if (!stopped_.contains(member)) (live_.has(member) ? live_ : delayed_).refresh(member);
}

void Audience::prepare(const MatchPlan& plan, Time delay, const std::vector<MemberId>& members) {
  delay_ = delay;
  leavers_.clear();
  knockouts_.clear();
  for (const MemberId member : members) {
    const bool is_playing = std::ranges::count(plan.entrants, member, &Entrant::member) > 0;
    Broadcast& broadcast = is_playing || delay == Time{} ? live_ : delayed_;
    if (broadcast.has(member)) continue;
    remove(member);
    // The delayed broadcast may still be showing a match that this member has just played.
    broadcast.add_for_match(member, plan.id);
  }
}

void Audience::publish(FeedEvent event, Time now) {
  const Report* const report = std::get_if<Report>(&event);
  if (std::holds_alternative<Opening>(event) || (report != nullptr && report->ended))
    return_knocked_out();
  live_.publish(event);
  if (delay_ == Time{}) return;
  const bool has_standings = report != nullptr && !report->news.standings().empty();
  delay(std::move(event), now);
  if (has_standings) hold_back_knocked_out();
}

void Audience::delay(FeedEvent event, Time now) {
  if (auto* const report = std::get_if<Report>(&event)) fit_limit(*report);
  shift_times(event, delay_);
  queue_.push(event, now + delay_);
  ++queued_;
}

void Audience::fit_limit(Report& report) {
  const bool is_full = queue_.bytes() >= max_delayed_bytes_ && !report.ended;
  if (!is_full && !has_left_out_feeds_) return;
  report.feeds.clear();
  if (!is_full) report.boards = live_.all_boards();
  has_left_out_feeds_ = is_full;
}

void Audience::hold_back_knocked_out() {
  for (const MemberId member : live_.knocked_out_members()) {
    const auto [knockout, is_new] =
        knockouts_.try_emplace(member, Knockout{queued_, live_.stopped_clock()});
    if (!is_new || !live_.has(member)) continue;
    live_.send_clock(member, knockout->second.stopped_clock);
    stopped_[member] = live_.remove(member);
  }
}

void Audience::return_knocked_out() {
  std::erase_if(knockouts_, [this](const auto& entry) {
    const MemberId member = entry.first;
    if (leavers_.contains(member)) return false;
    if (delayed_.has(member)) stopped_[member] = delayed_.remove(member);
    if (const auto stopped = stopped_.extract(member)) live_.take_over(member, stopped.mapped());
    return true;
  });
}

void Audience::move_stopped_to_delayed() {
  std::erase_if(stopped_, [this](const auto& entry) {
    const auto& [member, focus] = entry;
    if (knockouts_.at(member).event > shown_) return false;
    delayed_.take_over(member, focus);
    return true;
  });
}

void Audience::flush(Time now) {
  move_stopped_to_delayed();
  while (const std::optional<FeedEvent> event = queue_.pop(now)) {
    delayed_.publish(*event);
    ++shown_;
    move_stopped_to_delayed();
  }
}

}  // namespace linefall::server
