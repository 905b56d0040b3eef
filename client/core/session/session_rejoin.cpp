// The part of Session that rejoins its room after a lost connection.
#include <algorithm>
#include <utility>

#include "client/core/round/live_round.hpp"
#include "client/core/session/missed_match.hpp"
#include "client/core/session/requests.hpp"
#include "client/core/session/session.hpp"

namespace linefall::client {
namespace {

using Request = v1::ClientMessage;

constexpr std::size_t max_held_requests = 32;
constexpr std::size_t max_missed_matches = 8;

bool is_entry(std::uint32_t kind) {
  return kind == Request::kCreateRoom || kind == Request::kJoinRoom ||
         kind == Request::kQuickPlay || kind == Request::kResumeSeat;
}

bool is_query(std::uint32_t kind) {
  return kind == Request::kListRooms || requests::is_records_query(kind);
}

}  // namespace

void Session::lose_connection() {
  outgoing_.clear();
  if (state_ == State::disconnected) return;
  state_ = State::disconnected;
  awaits_round_ = false;
  offered_seat_.reset();
  restorer_.reset();
  if (round_) {
    round_->skip_to_end();
    report_finished_match();
    is_round_stale_ = true;
  }
  if (seat_ && welcome_ && !rejoiner_) rejoiner_.emplace(place());
}

Place Session::place() const {
  Place place{.seat = *seat_,
              .run_id = welcome_->run_id(),
              .password = room_password_,
              .invite = room_invite_};
  if (room_) {
    place.room = *room_;
    place.me = *me();
  } else {
    place.me.set_id(seat_->member());
    place.me.set_role(asked_role_);
  }
  return place;
}

void Session::reconnect() {
  lose_connection();
  state_ = State::reconnecting;
  outgoing_.push_back(hello_);
}

void Session::on_welcome(const v1::Welcome& welcome, Time now) {
  const bool has_restarted = welcome_ && welcome_->run_id() != welcome.run_id();
  welcome_ = welcome;
  if (std::exchange(state_, State::open) != State::reconnecting) return;
  ++reconnects_;
  if (has_restarted) clock_ = {};
  if (!missed_.empty()) missed_.front().match->ask_again(now);
  if (!rejoiner_) {
    if (entry_) outgoing_.push_back(*entry_);
  } else if (is_leaving_ && rejoiner_->place().run_id != welcome.run_id()) {
    abandon_rejoin(v1::LEAVE_REASON_ASKED, now);
  } else {
    rejoiner_->start(welcome.run_id(), now);
    continue_rejoin(now);
  }
}

void Session::continue_rejoin(Time now) {
  if (!rejoiner_) return;
  if (rejoiner_->is_room_gone()) look_for_missed_match(now);
  if (auto request = rejoiner_->take_request(now)) outgoing_.push_back(std::move(*request));
}

void Session::on_error(const v1::Error& error, Time now) {
  if (rejoiner_ && is_entry(error.request())) {
    if (is_leaving_) {
      abandon_rejoin(v1::LEAVE_REASON_ASKED, now);
    } else if (rejoiner_->on_refusal(error.code(), now)) {
      continue_rejoin(now);
    } else {
      const bool was_kicked = error.code() == v1::ERROR_CODE_KICKED;
      abandon_rejoin(was_kicked ? v1::LEAVE_REASON_KICKED : v1::LEAVE_REASON_CLOSED, now);
    }
    return;
  }
  if (is_entry(error.request())) entry_.reset();
  notices_.emplace_back(error);
}

void Session::abandon_rejoin(v1::LeaveReason reason, Time now) {
  rejoiner_.reset();
  held_.clear();
  if (!is_leaving_) look_for_missed_match(now);
  v1::Left left;
  left.set_reason(reason);
  on_left(left);
  if (entry_) outgoing_.push_back(*entry_);
}

// The seat and the room change together, so that `me` always finds its member.
void Session::finish_rejoin(Time now) {
  const Returned::To to = rejoiner_->arrival(*offered_seat_);
  const bool has_same_seat = offered_seat_->token() == seat_->token();
  if (to == Returned::To::a_new_room) restorer_.emplace(rejoiner_->place(), now);
  rejoiner_.reset();
  seat_ = std::exchange(offered_seat_, std::nullopt);
  awaits_round_ = true;
  // A spectator has a new id, but is still where it was.
  keeps_last_result_ = to != Returned::To::a_new_room;
  notices_.emplace_back(Returned{to});
  // The host's requests name members and rounds, which may be others now.
  for (Request& request : std::exchange(held_, {})) {
    if (has_same_seat || request.has_say()) outgoing_.push_back(std::move(request));
  }
  if (is_leaving_) outgoing_.push_back(requests::leave_room());
  if (is_leaving_ && entry_) outgoing_.push_back(*entry_);
}

// A room sends its round in one piece with Joined, so a later Pong shows that there is none.
void Session::stop_awaiting_round(Time now) {
  if (!std::exchange(awaits_round_, false) || !is_round_stale_) return;
  look_for_missed_match(now);
  if (missed_.empty() && !keeps_last_result_) close_round();
}

void Session::look_for_missed_match(Time now) {
  if (!round_ || !is_round_stale_) return;
  const std::string& id = round_->view().match_id;
  const auto is_this = [&](const Missed& missed) { return missed.match->id() == id; };
  if (id == reported_match_ || std::ranges::any_of(missed_, is_this)) return;
  if (missed_.size() == max_missed_matches) {
    // Not the first, whose answer may be on its way.
    notices_.emplace_back(MatchLost{missed_[1].match->id()});
    missed_.erase(missed_.begin() + 1);
  }
  missed_.push_back({std::make_unique<MissedMatch>(id, now), own_part()});
}

void Session::advance_missed_match(Time now) {
  if (missed_.empty()) return;
  const auto& [match, part] = missed_.front();
  if (std::optional<RoundView> last_round = match->advance(now, outgoing_)) {
    if (part.seat < std::ssize(last_round->seats)) last_round->own_seat = part.seat;
    notices_.emplace_back(MatchFinished{std::move(*last_round), part.corrections});
  } else if (match->is_lost()) {
    notices_.emplace_back(MatchLost{match->id()});
  } else {
    return;
  }
  if (round_ && round_->view().match_id == match->id()) round_.reset();
  missed_.erase(missed_.begin());
}

void Session::request(v1::ClientMessage message) {
  remember(message);
  const bool can_ask = state_ == State::open && is_query(message.body_case());
  if (!is_returning() || can_ask) {
    outgoing_.push_back(std::move(message));
    return;
  }
  const bool is_remembered = is_entry(message.body_case()) || message.has_leave_room();
  if (rejoiner_ && !is_remembered && !is_query(message.body_case()) &&
      held_.size() < max_held_requests) {
    held_.push_back(std::move(message));
  }
}

void Session::remember(const v1::ClientMessage& request) {
  if (request.has_leave_room() && seat_) is_leaving_ = true;
  if (request.configure_room().has_password() && is_host() && !room_->playing()) {
    const std::string& password = request.configure_room().password();
    if (std::exchange(room_password_, password) != password) room_invite_.clear();
  }
  if (is_entry(request.body_case()) && (!seat_ || is_leaving_)) entry_ = request;
}

void Session::on_joined(const v1::Joined& joined) {
  if (rejoiner_) {
    offered_seat_ = joined;
    return;
  }
  const Request entry = std::exchange(entry_, std::nullopt).value_or(Request{});
  const bool has_made = entry.has_create_room();
  room_password_ = has_made ? entry.create_room().password() : entry.join_room().password();
  room_invite_ = entry.join_room().invite();
  asked_role_ = has_made ? entry.create_room().role() : entry.join_room().role();
  seat_ = joined;
  room_.reset();
  notices_.emplace_back(joined);
}

}  // namespace linefall::client
