#include "client/app/visit.hpp"

#include <utility>

#include "client/core/requests.hpp"

namespace linefall::client::app {
namespace {

constexpr Time room_list_interval = std::chrono::seconds{3};
constexpr Time missing_room_interval = std::chrono::milliseconds{500};

std::optional<std::string> explanation_of(const v1::Left& left) {
  switch (left.reason()) {
    case v1::LEAVE_REASON_ASKED: return std::nullopt;
    case v1::LEAVE_REASON_KICKED: return "The host removed you from the room.";
    case v1::LEAVE_REASON_REPLACED: return "Another window took over your seat.";
    default: return "The server closed the room.";
  }
}

bool is_match_over(const RoundView* round) {
  return round != nullptr && round->result &&
         (round->result->match_over() || round->result->aborted());
}

}  // namespace

Visit::Visit(const LinkOptions& options, std::optional<Errand> errand,
             std::unique_ptr<EmbeddedServer> embedded)
    : server_(options.server),
      embedded_(std::move(embedded)),
      link_(options),
      errand_(std::move(errand)) {}

std::optional<std::string> Visit::update(Time now) {
  std::optional<std::string> problem;
  link_.with_session([&](Session& session) {
    for (const Notice& notice : session.take_notices()) {
      if (auto heard = hear(notice, now)) problem = std::move(heard);
    }
    if (session.welcome()) follow(session, now);
  });
  return problem;
}

void Visit::send(const v1::ClientMessage& request) {
  link_.with_session([&](Session& session) { session.request(request); });
}

void Visit::act(std::span<const TimedAction> actions) {
  if (actions.empty()) return;
  link_.with_session([&](Session& session) {
    for (const auto& [action, at] : actions) session.act(action, at);
  });
}

bool Visit::is_steering(const ui::Form& form) {
  bool steering = false;
  link_.with_session([&](Session& session) { steering = ui::is_steering(session.round(), form); });
  return steering;
}

ui::Connection Visit::snapshot() {
  ui::Connection connection{.server = server_,
                            .is_embedded = embedded_ != nullptr,
                            .is_open = status().state == LinkStatus::State::open};
  if (errand_) connection.awaited_room = errand_->room;
  link_.with_session([&](Session& session) {
    connection.ping = session.clock().round_trip();
    connection.room = session.room();
    if (!connection.room) connection.rooms = rooms_;
    if (session.seat()) connection.member = session.seat()->member();
    if (session.round() != nullptr) connection.round = *session.round();
    if (is_match_over(session.round())) connection.match_ended_at = match_ended_at_;
  });
  return connection;
}

std::optional<std::string> Visit::hear(const Notice& notice, Time now) {
  if (const auto* list = std::get_if<v1::RoomList>(&notice)) rooms_ = *list;
  if (const auto* left = std::get_if<v1::Left>(&notice)) {
    ask_at_ = now;
    return explanation_of(*left);
  }
  const auto* error = std::get_if<v1::Error>(&notice);
  if (error == nullptr) return std::nullopt;
  if (errand_ && error->code() == v1::ERROR_CODE_NO_SUCH_ROOM) {
    ask_at_ = now + missing_room_interval;
    return std::nullopt;
  }
  errand_.reset();
  ask_at_ = now;
  return error->message();
}

void Visit::follow(Session& session, Time now) {
  if (!is_match_over(session.round())) {
    match_ended_at_.reset();
  } else if (!match_ended_at_) {
    match_ended_at_ = now;
  }

  if (session.room()) {
    if (!errand_) return;
    for (const v1::ClientMessage& request : errand_->once_inside) session.request(request);
    errand_.reset();
  } else if (ask_at_ && now >= *ask_at_) {
    session.request(errand_ ? errand_->request : requests::list_rooms());
    ask_at_ = errand_ ? std::nullopt : std::optional(now + room_list_interval);
  }
}

}  // namespace linefall::client::app
