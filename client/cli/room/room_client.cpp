#include "client/cli/room/room_client.hpp"

#include <fmt/core.h>

#include "client/cli/output/name_marks.hpp"
#include "client/cli/output/room_log.hpp"
#include "client/core/session/requests.hpp"
#include "common/rules/overloaded.hpp"

namespace linefall::client {
namespace {

std::string return_message(Returned::To to, const std::string& room) {
  switch (to) {
    case Returned::To::the_audience:
      return fmt::format("Back in room \"{}\" as a spectator: the seat was no longer held.", room);
    case Returned::To::a_new_room: return fmt::format("Back in room \"{}\", made anew.", room);
    default: return fmt::format("Back in room \"{}\".", room);
  }
}

}  // namespace

RoomClient::RoomClient(Plan plan)
    : plan_(std::move(plan)), is_rated_(plan_.setup && plan_.setup->rated()) {
  if (plan_.bot) bot_.emplace(*plan_.bot);
}

Progress RoomClient::step(Session& session, Time now) {
  Progress progress;
  if (session.welcome() && session.welcome()->motd() != motd_) {
    motd_ = session.welcome()->motd();
    if (!motd_.empty()) progress.messages.push_back(server_text("Message of the day", motd_));
  }
  for (Notice& notice : session.take_notices()) {
    std::visit(
        Overloaded{
            [&](const v1::Error& error) { on_error(error, now, progress); },
            [&](const v1::Left& left) { on_left(left, now, progress); },
            [&](MatchFinished& match) { on_match_finished(std::move(match), progress); },
            [&](const v1::Joined& joined) {
              stage_ = Stage::in_room;
              room_ = joined.room();
              progress.messages.push_back(fmt::format("Joined room \"{}\".", joined.room()));
              if (plan_.greeting) session.request(requests::say(*plan_.greeting));
            },
            [&](const v1::ChatLine& line) { progress.chat.push_back(chat_text(line)); },
            [&](const v1::Announcement& announcement) {
              progress.chat.push_back(server_text("Announcement", announcement.text()));
            },
            [&](const v1::Invite&) { progress.has_invite = true; },
            [&](const Returned& returned) {
              progress.messages.push_back(return_message(returned.to, room_));
            },
            [&](const MatchLost&) {
              progress.has_lost_match = true;
              progress.messages.emplace_back(
                  "The match ended while the connection was down, and its result is not known.");
            },
            [](const auto&) {},
        },
        notice);
  }
  if (is_done()) return progress;
  if (session.room()) report_room(session, progress.messages);

  if (join_retry_.take_due(now)) join(session);
  if (bot_ && session.room() && !session.is_returning())
    bot_->step(session, now, progress.messages);
  return progress;
}

void RoomClient::report_room(const Session& session, std::vector<std::string>& messages) {
  const v1::RoomSetup& setup = session.room()->setup();
  const bool is_first = !std::exchange(has_seen_room_, true);
  if (std::exchange(is_rated_, setup.rated()) != setup.rated() || (is_first && setup.rated()))
    messages.push_back(rating_sentence(setup, *session.welcome()));
  if (session.round() == nullptr) return;
  for (std::string& change : disconnections_.changes(*session.round()))
    messages.push_back(std::move(change));
}

void RoomClient::join(Session& session) const {
  if (bot_) bot_->install_driver(session);
  const v1::Role role = bot_ ? v1::ROLE_PLAYER : v1::ROLE_SPECTATOR;
  session.request(
      plan_.room ? requests::join_room(*plan_.room, role, plan_.password, plan_.setup, plan_.invite)
                 : requests::quick_play());
}

void RoomClient::on_error(const v1::Error& error, Time now, Progress& progress) {
  if (error.fatal()) return;  // The link closes, and reports it.
  if (stage_ == Stage::in_room) {
    progress.refusals.push_back(error.message());
  } else if (error.code() == v1::ERROR_CODE_NO_SUCH_ROOM && !plan_.setup) {
    wait_for_room(now, progress);
  } else if (error.code() == v1::ERROR_CODE_KEY_REQUIRED) {
    throw CommandFailed(with_key_advice(error.message()));
  } else {
    throw CommandFailed(error.message());
  }
}

void RoomClient::on_left(const v1::Left& left, Time now, Progress& progress) {
  if (is_done()) return;
  if (left.reason() == v1::LEAVE_REASON_CLOSED && !plan_.setup) {
    wait_for_room(now, progress);
  } else if (left.reason() == v1::LEAVE_REASON_CLOSED) {
    throw CommandFailed("The server closed the room.");
  } else if (left.reason() == v1::LEAVE_REASON_REPLACED) {
    throw CommandFailed("Another program with the same key took this client's place.");
  } else {
    throw CommandFailed(left.reason() == v1::LEAVE_REASON_KICKED
                            ? "The room's host kicked this client out."
                            : "The server put this client out of the room.");
  }
}

void RoomClient::on_match_finished(MatchFinished match, Progress& progress) {
  const RoundView& round = match.last_round;
  // A bot that came in during a match has only watched it.
  if (is_done() || (bot_ && !round.own_seat)) return;
  if (!round.result->aborted()) ++matches_seen_;
  if (bot_) bot_->report_faults(progress.messages);
  progress.matches.push_back(std::move(match));
}

void RoomClient::wait_for_room(Time now, Progress& progress) {
  if (stage_ != Stage::waiting_for_room) {
    progress.messages.push_back(fmt::format("Waiting for room \"{}\".", *plan_.room));
  }
  stage_ = Stage::waiting_for_room;
  join_retry_.retry_later(now);
}

}  // namespace linefall::client
