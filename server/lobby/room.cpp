#include "server/lobby/room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/rules/settings.hpp"
#include "server/lobby/doorman.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {
namespace {

using Body = v1::ClientMessage;

constexpr int token_bytes = 16;

}  // namespace

Room::Room(Charter charter, const LobbyOptions& options, const CurrentPolicy& policy,
           BotQuota& bot_quota, const KeyedRandom& random)
    : charter_(std::move(charter)),
      options_(options),
      policy_(policy),
      bot_quota_(bot_quota),
      random_(random) {}

bool Room::opens_to(const std::string& password) const {
  return charter_.password.empty() || is_same_secret(password, charter_.password);
}

MemberId Room::admit(const Admission& admission, Time now) {
  if (!opens_to(admission.password)) {
    outbox_.log.push_back(fmt::format("{} at {} did not give the password", admission.visitor.name,
                                      admission.visitor.address));
    throw Refusal(v1::ERROR_CODE_WRONG_PASSWORD, admission.password.empty()
                                                     ? "this room needs a password"
                                                     : "that is not this room's password");
  }
  if (kicked_identities_.contains(admission.visitor.identity)) {
    throw Refusal(v1::ERROR_CODE_KICKED, "the host has kicked you out of this room");
  }
  Member& member = roster_.add(admission.visitor);
  member.token = random_.bytes(token_bytes);
  if (admission.wants_to_play && member.visitor.knows_rules && !roster_.is_queue_full()) {
    Roster::ask_for_seat(member, now);
    // Quick play goes by a summary, which may be older than the room's rules.
    member.said_ready =
        admission.is_ready && !charter_.setup.is_rated && !charter_.setup.has_custom_rules;
  }
  roster_.fit_seats(charter_.setup.seats, now);
  outbox_.log.push_back(fmt::format("{} joined", member.visitor.name));
  welcome(member);
  return member.id;
}

MemberId Room::resume(const Claim& claim, Time now) {
  const auto member = std::ranges::find_if(roster_.members(), [&](const Member& candidate) {
    // The key too, or a leaked token would let one player earn or lose another's rating.
    return !candidate.bot && is_same_secret(candidate.token, claim.token) &&
           candidate.visitor.identity == claim.identity;
  });
  if (member == roster_.members().end()) {
    throw Refusal(v1::ERROR_CODE_NO_SUCH_SEAT, "that seat is no longer held: join the room again");
  }
  member->away_since.reset();
  outbox_.frames.erase(member->id);  // They were meant for the old connection.
  welcome(*member);
  if (match_) match_->come_back(member->id, now);
  return member->id;
}

void Room::welcome(const Member& member) {
  v1::ServerMessage message;
  message.mutable_joined()->set_room(name());
  message.mutable_joined()->set_member(member.id);
  message.mutable_joined()->set_token(member.token);
  outbox_.send(member.id, message);
  // The others hear at the next flush, but the newcomer must know the room before its round.
  outbox_.send(member.id, state_message());
  audience_.add(member.id);
  has_changed_ = true;
}

void Room::receive(MemberId from, const v1::ClientMessage& message, Time now) {
  try {
    dispatch(from, message, now);
  } catch (const Refusal& refusal) {
    const v1::ServerMessage answer = refusal.message(message.body_case());
    options_.meter.refusal(answer.error().code());
    if (answer.error().code() == v1::ERROR_CODE_BAD_INPUT)
      outbox_.corrections.push_back(Correction::bad_input);
    outbox_.send(from, answer);
  }
}

// A message about a round may have crossed with the round's end, so then it is no error.
void Room::dispatch(MemberId from, const v1::ClientMessage& message, Time now) {
  switch (message.body_case()) {
    case Body::kInput:
      if (match_) match_->accept(from, message.input(), now);
      break;
    case Body::kRequestBoard:
      if (match_) match_->resend_board(from);
      break;
    case Body::kSetAim:
      if (match_) match_->aim(from, message.set_aim());
      break;
    case Body::kSetFocus: {
      const auto& seats = message.set_focus().seats();
      audience_.broadcast_of(from).focus(from, {seats.begin(), seats.end()});
      break;
    }
    case Body::kSay: say(roster_.at(from), message.say().text()); break;
    default:
      dispatch_room_change(roster_.at(from), message, now);
      roster_.fit_seats(charter_.setup.seats, now);
      has_changed_ = true;
  }
}

void Room::dispatch_room_change(Member& from, const v1::ClientMessage& message, Time now) {
  const v1::ArrangePlayer& arrangement = message.arrange_player();
  if (message.has_leave_room()) {
    dismiss(from.id, v1::LEAVE_REASON_ASKED);
  } else if (message.has_set_role()) {
    set_role(from, wants_to_play(message.set_role().role()), now);
  } else if (message.has_set_ready()) {
    if (from.role == v1::ROLE_SPECTATOR) {
      throw Refusal(v1::ERROR_CODE_WRONG_STATE, "a spectator cannot be ready: take a seat first");
    }
    from.said_ready = message.set_ready().ready();
  } else if (arrangement.member() == from.id && !arrangement.has_attack_percent()) {
    arrange(arrangement, from.id == roster_.host());
  } else if (from.id == roster_.host()) {
    obey_host(message, now);
  } else {
    throw Refusal(v1::ERROR_CODE_NOT_HOST, "only the room's host can do that");
  }
}

void Room::set_role(Member& member, bool plays, Time now) {
  if (!plays) {
    Roster::give_up_seat(member);
    if (match_) match_->leave(member.id);
  } else if (member.role == v1::ROLE_SPECTATOR && roster_.is_queue_full()) {
    throw Refusal(v1::ERROR_CODE_FULL, "too many are already waiting for a seat");
  } else if (member.visitor.knows_rules) {
    Roster::ask_for_seat(member, now);
  } else {
    throw Refusal(v1::ERROR_CODE_VERSION,
                  fmt::format("playing here needs version {} of the rules: update your client",
                              rules_version));
  }
}

void Room::say(const Member& member, const std::string& text) {
  v1::ServerMessage message;
  v1::ChatLine& line = *message.mutable_chat_line();
  line.set_member(member.id);
  line.set_name(member.visitor.name);
  line.set_text(checked_text(text, max_chat_characters, "a chat line"));
  send_to_all(message);
}

void Room::dismiss(MemberId id, v1::LeaveReason reason) {
  outbox_.log.push_back(fmt::format("{} left", roster_.at(id).visitor.name));
  if (match_) match_->leave(id);
  if (roster_.at(id).bot) bot_quota_.give_back(charter_.makers_address, 1);
  audience_.remove(id);
  roster_.remove(id);
  outbox_.departed.emplace_back(id, reason);
  has_changed_ = true;
}

void Room::lose_connection(MemberId id, Time now) {
  Member& member = roster_.at(id);
  if (!member.is_player() && id != roster_.host()) {
    dismiss(id, v1::LEAVE_REASON_ASKED);  // There is nothing to hold.
    return;
  }
  member.away_since = now;
  audience_.remove(id);
  if (match_) match_->go_away(id);
  has_changed_ = true;
}

void Room::release_held_seats(Time now) {
  std::vector<MemberId> expired;
  for (const Member& member : roster_.members()) {
    if (member.away_since && now - *member.away_since >= seat_hold_time)
      expired.push_back(member.id);
  }
  for (const MemberId id : expired) dismiss(id, v1::LEAVE_REASON_ASKED);
}

Outbox Room::flush(Time now) {
  release_held_seats(now);
  if (!match_ && !is_draining_) {
    const std::optional<Time> deadline = lineup_.deadline();
    if (auto entrants = lineup_.poll(roster_, charter_.setup, now))
      start(std::move(*entrants), now);
    if (lineup_.deadline() != deadline) has_changed_ = true;
  }
  if (match_) flush_match(now);
  if (match_ && match_->is_over()) end_match(now + rest_after_match);
  if (is_deserted()) cut_match_short(now);  // Bots do not play on alone.
  audience_.flush(now);
  if (std::exchange(has_changed_, false)) {
    roster_.fit_seats(charter_.setup.seats, now);
    send_to_all(state_message());
    outbox_.has_room_changed = true;
  }
  return std::exchange(outbox_, {});
}

bool Room::needs_flushes() const {
  const auto is_away = [](const Member& member) { return member.away_since.has_value(); };
  return match_ || (lineup_.is_timing() && !is_draining_) || audience_.is_behind() ||
         std::ranges::any_of(roster_.members(), is_away);
}

v1::ServerMessage Room::state_message() const {
  v1::ServerMessage message;
  v1::RoomState& state = *message.mutable_room_state();
  state.set_name(name());
  *state.mutable_setup() = charter_.setup.to_wire();
  state.set_has_password(!charter_.password.empty());
  state.set_playing(match_.has_value());
  if (const auto deadline = lineup_.deadline()) state.set_ready_deadline_us(deadline->count());
  roster_.describe(state);
  return message;
}

void Room::send_to_all(const v1::ServerMessage& message) {
  const Frame frame = frame_of(message);
  for (const MemberId id : roster_.connected()) outbox_.send(id, frame);
}

v1::RoomSummary Room::summary() const {
  const Setup& setup = charter_.setup;
  const Setting& mode = setting_named("mode");
  v1::RoomSummary summary;
  summary.set_name(name());
  summary.set_preset(setup.preset.name);
  summary.set_custom_rules(setup.has_custom_rules);
  summary.set_mode(mode.text_of(mode.get(setup.preset.rules)));
  summary.set_format(setup.format);
  summary.set_players(roster_.count(v1::ROLE_PLAYER));
  summary.set_bots(roster_.seated_bots());
  summary.set_seats(setup.seats);
  summary.set_spectators(roster_.count(v1::ROLE_SPECTATOR) + roster_.count(v1::ROLE_WAITING));
  summary.set_playing(match_.has_value());
  summary.set_has_password(!charter_.password.empty());
  summary.set_rated(setup.is_rated);
  return summary;
}

}  // namespace linefall::server
