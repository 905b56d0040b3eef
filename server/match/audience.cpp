#include "server/match/audience.hpp"

#include <algorithm>
#include <utility>

namespace linefall::server {
namespace {

v1::RoundClock* clock_in(Bulletin& bulletin) {
  if (auto* opening = std::get_if<Opening>(&bulletin)) return opening->started.mutable_clock();
  return std::get_if<v1::RoundClock>(&bulletin);
}

}  // namespace

void Audience::add(MemberId member) {
  remove(member);
  (live_.gives_seat_to(member) || delay_ == Time{} ? live_ : delayed_).add(member);
}

void Audience::remove(MemberId member) {
  live_.remove(member);
  delayed_.remove(member);
}

void Audience::prepare(const MatchPlan& plan, Time delay, const std::vector<MemberId>& members) {
  delay_ = delay;
  for (const MemberId member : members) {
    const bool is_playing = std::ranges::count(plan.entrants, member, &Entrant::member) > 0;
    Broadcast& broadcast = is_playing || delay == Time{} ? live_ : delayed_;
    if (broadcast.has(member)) continue;
    remove(member);
    // The delayed broadcast may still be showing a match that this member has just played.
    broadcast.add_for_match(member, plan.id);
  }
}

void Audience::publish(Bulletin bulletin, Time now) {
  live_.publish(bulletin);
  if (delay_ == Time{}) return;
  if (v1::RoundClock* clock = clock_in(bulletin)) {
    clock->set_tick_zero_us(clock->tick_zero_us() + delay_.count());
  }
  waiting_.push_back({now + delay_, std::move(bulletin)});
}

void Audience::flush(Time now) {
  for (; !waiting_.empty() && waiting_.front().due <= now; waiting_.pop_front()) {
    delayed_.publish(waiting_.front().bulletin);
  }
}

}  // namespace linefall::server
