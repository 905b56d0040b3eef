#include "client/core/session/rejoin.hpp"

#include <algorithm>

#include "client/core/session/requests.hpp"

namespace linefall::client {

void Rejoiner::start(std::uint64_t run_id, Time now) {
  step_ = run_id == place_.run_id ? Step::held_seat : Step::new_room;
  retry_.retry_now();
  give_up_at_ = now + longest_wait_for_room;
}

std::optional<v1::ClientMessage> Rejoiner::take_request(Time now) {
  if (!retry_.take_due(now)) return std::nullopt;
  if (step_ == Step::held_seat) return requests::resume_seat(place_.seat);

  const v1::Role role = place_.me.role();
  const bool is_too_late = step_ == Step::old_room && role == v1::ROLE_PLAYER;
  const bool plays = role != v1::ROLE_SPECTATOR && !is_too_late;
  // One request both makes and joins, so two who race end up together.
  const bool makes = step_ == Step::new_room && can_make_room();
  const bool is_open = place_.room.has_setup() && !place_.room.has_password();
  return requests::join_room(place_.seat.room(), plays ? v1::ROLE_PLAYER : v1::ROLE_SPECTATOR,
                             is_open ? std::string() : place_.password,
                             makes ? std::optional(place_.room.setup()) : std::nullopt,
                             is_open ? std::string() : place_.invite);
}

bool Rejoiner::can_make_room() const {
  // Whoever came before the password was set would leave a private room open.
  if (!place_.room.has_setup() || (place_.room.has_password() && place_.password.empty()))
    return false;
  return place_.me.role() != v1::ROLE_SPECTATOR || place_.room.host() == place_.me.id();
}

bool Rejoiner::on_refusal(v1::ErrorCode refusal, Time now) {
  const Step tried = step_;
  switch (refusal) {
    case v1::ERROR_CODE_NO_SUCH_SEAT: step_ = Step::old_room; break;
    case v1::ERROR_CODE_NO_SUCH_ROOM: step_ = Step::new_room; break;
    // A draining server disconnects in the end, and the wait begins with the next one.
    case v1::ERROR_CODE_STOPPING: give_up_at_ = now + longest_wait_for_room; break;
    case v1::ERROR_CODE_FULL:
    case v1::ERROR_CODE_TOO_FAST: break;
    default: return false;
  }
  if (step_ == tried) {
    retry_.retry_later(now);
  } else {
    retry_.retry_now();
  }
  return now < give_up_at_;
}

Returned::To Rejoiner::arrival(const v1::Joined& seat) const {
  if (step_ == Step::held_seat) return Returned::To::its_place;
  // A room never uses an id twice, so a low one means that someone else has made it anew.
  const auto is_as_late = [&](const v1::Member& member) { return member.id() >= seat.member(); };
  if (step_ == Step::new_room || std::ranges::any_of(place_.room.members(), is_as_late))
    return Returned::To::a_new_room;
  return place_.me.role() == v1::ROLE_PLAYER ? Returned::To::the_audience : Returned::To::its_place;
}

}  // namespace linefall::client
