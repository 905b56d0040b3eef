#include "client/cli/attendee.hpp"

#include <fmt/core.h>

#include "client/core/requests.hpp"
#include "common/rules/overloaded.hpp"

namespace linefall::client {
namespace {

constexpr Time join_retry_interval = std::chrono::milliseconds{500};
constexpr Time ready_retry_interval = std::chrono::seconds{2};

// A Driver with a fresh Pilot for each round.
class BotDriver {
 public:
  BotDriver(const Session& session, const BotPlan& plan)
      : session_(&session), settings_(plan.settings), next_seed_(plan.seed) {}

  Actions operator()(const Board& board) {
    const RoundView& round = *session_->round();
    if (!pilot_ || round.match_id != match_id_ || round.number != round_number_) {
      match_id_ = round.match_id;
      round_number_ = round.number;
      pilot_.emplace(settings_, next_seed_++);
    }
    return pilot_->play(board);
  }

 private:
  const Session* session_;
  BotSettings settings_;
  std::uint64_t next_seed_;
  std::string match_id_;
  int round_number_ = 0;
  std::optional<Pilot> pilot_;
};

}  // namespace

Progress Attendee::step(Session& session, Time now) {
  Progress progress;
  for (Notice& notice : session.take_notices()) {
    std::visit(Overloaded{
                   [&](const v1::Error& error) { hear(error, now, progress); },
                   [&](const v1::Left& left) { hear(left, now, progress); },
                   [&](MatchFinished& match) { hear(std::move(match), progress); },
                   [&](const v1::Joined& joined) {
                     stage_ = Stage::in_room;
                     progress.remarks.push_back(fmt::format("Joined room \"{}\".", joined.room()));
                   },
                   [](const v1::RoomList&) {},
               },
               notice);
  }
  if (is_done()) return progress;

  if (next_join_ && now >= *next_join_) {
    next_join_.reset();
    join(session);
  }
  if (plan_.bot) say_ready(session, now);
  return progress;
}

void Attendee::join(Session& session) const {
  if (plan_.bot) {
    session.set_driver(BotDriver(session, *plan_.bot));
    session.request(requests::join_room(plan_.room, v1::ROLE_PLAYER, {}, plan_.bot->setup));
  } else {
    session.request(requests::join_room(plan_.room, v1::ROLE_SPECTATOR));
  }
}

void Attendee::hear(const v1::Error& error, Time now, Progress& progress) {
  if (error.fatal()) return;  // The link closes, and reports it.
  if (stage_ == Stage::in_room) {
    progress.remarks.push_back("The server says: " + error.message());
  } else if (error.code() == v1::ERROR_CODE_NO_SUCH_ROOM) {
    wait_for_room(now, progress);
  } else {
    throw CommandFailed(error.message());
  }
}

void Attendee::hear(const v1::Left& left, Time now, Progress& progress) {
  if (is_done()) return;
  if (left.reason() == v1::LEAVE_REASON_CLOSED && !plan_.bot) {
    wait_for_room(now, progress);
  } else {
    throw CommandFailed(left.reason() == v1::LEAVE_REASON_KICKED
                            ? "The room's host kicked this client out."
                            : "The server put this client out of the room.");
  }
}

void Attendee::hear(MatchFinished match, Progress& progress) {
  const RoundView& round = match.last_round;
  if (round.result->aborted()) {
    progress.remarks.emplace_back("The room's host stopped the match.");
    return;
  }
  // A bot that came in during a match has only watched it.
  if (is_done() || (plan_.bot && !round.own_seat)) return;
  ++matches_seen_;
  progress.matches.push_back(std::move(match));
}

void Attendee::wait_for_room(Time now, Progress& progress) {
  if (stage_ != Stage::waiting_for_room) {
    progress.remarks.push_back(fmt::format("Waiting for room \"{}\".", plan_.room));
  }
  stage_ = Stage::waiting_for_room;
  next_join_ = now + join_retry_interval;
}

void Attendee::say_ready(Session& session, Time now) {
  const v1::Member* const me = session.me();
  if (me == nullptr || me->ready() || session.room()->playing()) return;
  // The room is free a moment before the last boards have played out and the match is counted.
  if (session.round() != nullptr && !session.round()->result) return;
  if (now < next_ready_) return;
  next_ready_ = now + ready_retry_interval;
  // A bot that was too slow to say ready has lost its seat.
  if (me->role() == v1::ROLE_SPECTATOR) session.request(requests::set_role(v1::ROLE_PLAYER));
  if (me->role() == v1::ROLE_PLAYER) session.request(requests::set_ready(true));
}

}  // namespace linefall::client
