// The part of Room that starts its matches, ends them and reports on them.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "server/lobby/room.hpp"

namespace linefall::server {

void Room::hear(BotAddress to, Answer answer) {
  if (match_) match_->hear(to, std::move(answer));
}

void Room::start(std::vector<Entrant> entrants, Time now) {
  const Setup& setup = charter_.setup;
  MatchPlan plan{.id = fmt::format("{:016x}", random_.word()),
                 .preset = setup.preset,
                 .format = setup.format,
                 .first_to = setup.first_to,
                 .entrants = std::move(entrants),
                 .position = setup.position};
  plan.is_rated = is_rated(setup, plan.entrants);
  if (is_public()) last_public_match_ = plan.id;
  for (const Entrant& entrant : plan.entrants) roster_.at(entrant.member).said_ready = false;
  lineup_.reset();
  audience_.prepare(plan, setup.spectator_delay, roster_.connected());
  match_.emplace(std::move(plan), last_round_id_, random_.fork(), audience_, outbox_, now);
  has_changed_ = true;
}

void Room::end_match(Time rest_until) {
  if (!charter_.setup.preset.rules.is_solo()) lineup_.rest_until(rest_until);
  last_round_id_ = match_->round().id();
  MatchRecord record = match_->take_record();
  record.room = name();
  record.is_public = is_public() || record.is_rated;
  record.embargo = charter_.setup.spectator_delay;
  record.has_custom_rules = charter_.setup.has_custom_rules;
  if (record.is_worth_keeping()) outbox_.records.push_back(std::move(record));
  match_.reset();
  has_changed_ = true;
}

void Room::cut_match_short(Time now) {
  if (!match_) return;
  flush_match(now);
  if (!match_->is_over()) match_->abort(now);
  end_match(now + rest_after_abort);
}

void Room::drain() {
  is_draining_ = true;
  lineup_.reset();
  has_changed_ = true;
}

void Room::announce_saving(const v1::ServerMessage& outcome, bool was_public) {
  v1::ServerMessage for_others = outcome;
  if (outcome.has_match_saved() && !was_public) {
    for_others.mutable_match_saved()->mutable_match()->set_has_replay(false);
  }
  const Frame to_players = frame_of(outcome);
  const Frame to_others = frame_of(for_others);
  const auto& players = outcome.match_saved().match().players();
  for (const MemberId id : roster_.connected()) {
    const std::string& identity = roster_.at(id).visitor.identity;
    const bool has_played =
        !identity.empty() &&
        std::ranges::count(players, identity, &v1::MatchSummary::Player::identity) > 0;
    if (audience_.is_live(id)) outbox_.send(id, has_played ? to_players : to_others);
  }
}

// Those who have left hear no more of it: they would miss the opening of a round, but get its
// board.
void Room::flush_match(Time now) {
  std::map<MemberId, std::vector<Frame>> last_frames;
  for (const auto& [id, reason] : outbox_.departed) last_frames[id] = std::move(outbox_.frames[id]);
  match_->flush(now);
  for (auto& [id, frames] : last_frames) outbox_.frames[id] = std::move(frames);
}

std::optional<Scoreboard> Room::scoreboard() const {
  // What the spectators see may be from before the room was opened.
  std::optional<Scoreboard> shown = audience_.for_spectators().scoreboard();
  return shown && shown->round.match_id() == last_public_match_ ? shown : std::nullopt;
}

}  // namespace linefall::server
