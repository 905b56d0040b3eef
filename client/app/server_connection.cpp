#include "client/app/server_connection.hpp"

#include <algorithm>
#include <utility>

#include "client/core/session/requests.hpp"
#include "client/ui/match/watched_boards.hpp"
#include "common/replay/replay.hpp"
#include "common/wire/rules_wire.hpp"

namespace linefall::client::app {
namespace {

constexpr Time room_list_interval = std::chrono::seconds{3};
constexpr Time missing_room_interval = std::chrono::milliseconds{500};
constexpr std::size_t max_shown_chat_lines = 16;

std::optional<std::string> explanation_of(const v1::Left& left) {
  switch (left.reason()) {
    case v1::LEAVE_REASON_ASKED: return std::nullopt;
    case v1::LEAVE_REASON_KICKED: return "The host removed you from the room.";
    case v1::LEAVE_REASON_REPLACED: return "Another window took over your seat.";
    default: return "The server closed the room.";
  }
}

std::vector<Preset> playable_presets(const v1::Welcome& welcome) {
  std::vector<Preset> presets;
  for (const v1::Rules& preset : welcome.presets()) {
    if (const auto rules = announced_rules(preset)) presets.push_back({preset.preset(), *rules});
  }
  return presets;
}

void describe_room(const Session& session, Time now, ui::Connection& connection) {
  const v1::RoomState& room = connection.room.emplace(*session.room());
  connection.member = session.me()->id();
  connection.rules = announced_rules(room.setup().rules());
  const std::optional<Time> server_time = session.clock().server_time(now);
  if (room.has_ready_deadline_us() && server_time) {
    connection.time_to_get_ready = Time{room.ready_deadline_us()} - *server_time;
  }
}

void describe_round(const RoundView& round, ui::Connection& connection) {
  for (SeatView& seat : connection.round.emplace(round).seats) {
    const v1::Member* member = connection.find_member(seat.player.member());
    seat.is_admin = member != nullptr && member->admin();
  }
}

ui::ChatEntry server_line(const std::string& text, Time now) {
  ui::ChatEntry entry{.at = now, .is_from_server = true};
  entry.line.set_text(text);
  return entry;
}

bool is_match_over(const RoundView* round) {
  return round != nullptr && round->result &&
         (round->result->match_over() || round->result->aborted());
}

}  // namespace

std::string as_sentence(std::string words) {
  if (words.empty()) return "The server refused that.";
  const bool starts_with_setting = words.find('_') < words.find(' ');
  if (!starts_with_setting && words[0] >= 'a' && words[0] <= 'z') {
    words[0] = static_cast<char>(words[0] - 'a' + 'A');
  }
  return words.ends_with('.') ? words : words + '.';
}

ServerConnection::ServerConnection(const LinkOptions& options, std::optional<JoinIntent> intent,
                                   std::unique_ptr<EmbeddedServer> embedded)
    : server_(options.server),
      embedded_(std::move(embedded)),
      link_(options),
      intent_(std::move(intent)) {}

std::optional<UserError> ServerConnection::update(Time now) {
  std::optional<UserError> problem;
  link_.with_session([&](Session& session) {
    for (const Notice& notice : session.take_notices()) {
      try {
        records_.on_notice(notice, session);
      } catch (const ReplayError& error) {
        problem = UserError{as_sentence(error.what())};
      }
      if (auto entry = on_notice(notice, now)) problem = std::move(entry);
    }
    if (session.welcome()) follow(session, now);
    follow_warm_up(session, now);
    room_to_rejoin_.reset();
    if (session.room() && !embedded_) {
      room_to_rejoin_ = {server_, session.room()->name(),
                         session.me()->role() != v1::ROLE_SPECTATOR};
    }
  });
  return problem;
}

void ServerConnection::send(const v1::ClientMessage& request) {
  link_.with_session([&](Session& session) { ask(request, session); });
}

void ServerConnection::act(const std::vector<TimedAction>& actions, const ui::Camera& camera) {
  if (actions.empty()) return;
  const bool follows_camera = is_in_pit();
  link_.with_session([&](Session& session) {
    for (const auto& [action, at] : actions)
      session.act(follows_camera ? camera.in_well(action) : action, at);
  });
}

void ServerConnection::focus(const ui::Form& form) {
  link_.with_session([&](Session& session) {
    if (session.round() != nullptr) session.set_focus(ui::seats_to_focus(*session.round(), form));
    if (session.welcome())
      records_.follow(form.opened == ui::Screen::records ? &form.records : nullptr, session);
  });
}

void ServerConnection::fetch_replay(const std::string& match_id) {
  link_.with_session([&](Session& session) { records_.fetch_replay(match_id, session); });
}

bool ServerConnection::is_in_pit() {
  bool is_pit = false;
  link_.with_session([&](Session& session) {
    is_pit = session.round() != nullptr && !session.round()->well.is_flat();
  });
  return is_pit;
}

std::optional<BoardView> ServerConnection::own_board(Time at) {
  std::optional<BoardView> board;
  link_.with_session([&](Session& session) {
    session.advance_own_board(at);
    const RoundView* round = session.round();
    if (round != nullptr && round->own_seat && round->tick >= 0 && !round->result) {
      board = round->seats[*round->own_seat].board;
    }
  });
  return board;
}

bool ServerConnection::is_steering(const ui::Form& form) {
  bool steering = false;
  link_.with_session([&](Session& session) { steering = ui::is_steering(session.round(), form); });
  return steering;
}

ui::Connection ServerConnection::snapshot(Time now) {
  const LinkStatus link = status();
  ui::Connection connection{.server = server_,
                            .is_open = link.state == LinkStatus::State::open,
                            .records = records_.records(),
                            .presets = presets_,
                            .silence = now - link.heard_at,
                            .chat = chat_,
                            .announcement = announcement_,
                            .opponent_came_at = opponent_came_at_};
  if (link.state == LinkStatus::State::reconnecting)
    connection.outage = {.time_left = std::max(link.gives_up_at - now, Time{})};
  if (embedded_) {
    connection.hosted_at = embedded_->lan_addresses();
    connection.is_embedded = connection.hosted_at.empty();
  }
  if (intent_) connection.awaited_room = intent_->room;
  connection.is_rejoining = intent_ && intent_->is_rejoining;
  link_.with_session([&](Session& session) {
    connection.ping = session.clock().round_trip();
    if (const std::optional<v1::Welcome>& welcome = session.welcome()) {
      connection.allows_pause = welcome->allows_pause();
      connection.identity = welcome->identity();
      connection.motd = welcome->motd();
      connection.rated_presets.assign(welcome->rated_presets().begin(),
                                      welcome->rated_presets().end());
    }
    if (session.is_returning() && !connection.outage) connection.outage.emplace();
    if (session.room()) {
      describe_room(session, now, connection);
    } else {
      connection.rooms = rooms_;
    }
    if (session.round() == nullptr || session.round()->match_id == ended_warm_up_) return;
    describe_round(*session.round(), connection);
    if (is_match_over(session.round())) connection.match_ended_at = match_ended_at_;
  });
  return connection;
}

std::optional<UserError> ServerConnection::on_notice(const Notice& notice, Time now) {
  if (const auto* list = std::get_if<v1::RoomList>(&notice)) rooms_ = *list;
  if (const auto* line = std::get_if<v1::ChatLine>(&notice)) add_to_chat({*line, now});
  if (const auto* announcement = std::get_if<v1::Announcement>(&notice)) {
    announcement_ = server_line(announcement->text(), now);
    add_to_chat(*announcement_);
  }
  if (const auto* returned = std::get_if<Returned>(&notice)) {
    if (returned->to == Returned::To::the_audience)
      return UserError{"You were away too long to keep your seat, so you are watching."};
  }
  if (std::holds_alternative<MatchLost>(notice))
    return UserError{"The match ended while the connection was down, and its result is not known."};
  if (const auto* left = std::get_if<v1::Left>(&notice)) {
    ask_at_ = now;
    chat_.clear();
    awaits_saving_ = false;
    if (auto explanation = explanation_of(*left)) return UserError{std::move(*explanation)};
    return std::nullopt;
  }
  if (std::holds_alternative<v1::MatchSaved>(notice) && std::exchange(awaits_saving_, false))
    return UserError{.message = "The match has now been saved.", .is_resolved = true};
  const auto* error = std::get_if<v1::Error>(&notice);
  return error != nullptr ? on_error(*error, now) : std::nullopt;
}

std::optional<UserError> ServerConnection::on_error(const v1::Error& error, Time now) {
  if (error.fatal()) return std::nullopt;  // The link reports that.
  if (is_about_records(error)) return UserError{as_sentence(error.message())};
  if (error.code() == v1::ERROR_CODE_RECORDS_UNAVAILABLE) awaits_saving_ = true;
  if (intent_ && !intent_->is_rejoining && error.code() == v1::ERROR_CODE_NO_SUCH_ROOM) {
    ask_at_ = now + missing_room_interval;
    return std::nullopt;
  }
  intent_.reset();
  ask_at_ = now;
  const bool needs_password = error.code() == v1::ERROR_CODE_WRONG_PASSWORD;
  return UserError{as_sentence(error.message()), needs_password ? last_join_ : std::nullopt};
}

void ServerConnection::add_to_chat(ui::ChatEntry entry) {
  if (chat_.size() == max_shown_chat_lines) chat_.erase(chat_.begin());
  chat_.push_back(std::move(entry));
}

void ServerConnection::ask(const v1::ClientMessage& request, Session& session) {
  if (request.has_join_room()) last_join_ = request.join_room();
  session.request(request);
}

// The server aborts a warm-up when an opponent comes. That is good news, so its result is not
// shown.
void ServerConnection::follow_warm_up(const Session& session, Time now) {
  const std::optional<v1::RoomState>& room = session.room();
  const bool can_warm_up = room && room->can_warm_up();
  if (!std::exchange(could_warm_up_, can_warm_up) || can_warm_up || !room) return;
  const auto is_seated_person = [](const v1::Member& member) {
    return member.role() == v1::ROLE_PLAYER && member.bot_level() == 0;
  };
  if (std::ranges::count_if(room->members(), is_seated_person) < 2) return;
  opponent_came_at_ = now;
  const auto is_bot = [](const SeatView& seat) { return seat.player.bot_level() > 0; };
  const RoundView* round = session.round();
  if (round != nullptr && std::ranges::any_of(round->seats, is_bot))
    ended_warm_up_ = round->match_id;
}

void ServerConnection::follow(Session& session, Time now) {
  if (presets_.empty()) presets_ = playable_presets(*session.welcome());
  if (!is_match_over(session.round())) {
    match_ended_at_.reset();
  } else if (!match_ended_at_) {
    match_ended_at_ = now;
  }

  if (session.room()) {
    const std::string& motd = session.welcome()->motd();
    if (std::exchange(shown_motd_, motd) != motd && !motd.empty())
      add_to_chat(server_line(motd, now));
    if (!intent_) return;
    for (const v1::ClientMessage& request : intent_->once_inside) session.request(request);
    intent_.reset();
  } else if (ask_at_ && now >= *ask_at_) {
    ask(intent_ ? intent_->request : requests::list_rooms(), session);
    ask_at_ = intent_ ? std::nullopt : std::optional(now + room_list_interval);
  }
}

}  // namespace linefall::client::app
