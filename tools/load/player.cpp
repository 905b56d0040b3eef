#include "tools/load/player.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "client/core/session/requests.hpp"

namespace linefall::load {
namespace {

// It judges only the falling piece, which is enough to clear rows and attack.
constexpr BotSettings cheap_bot{.level = max_bot_level, .pps = 2 * one_whole, .nodes = 1};
constexpr Time request_retry_interval = std::chrono::seconds{2};

v1::ClientMessage request_to_join(const Place& place, bool is_royale) {
  v1::RoomSetup setup;
  setup.set_seats(place.seats);
  setup.set_min_players(place.seats);
  if (is_royale) {
    setup.set_format(v1::FORMAT_ROYALE);
    setup.mutable_rules()->set_preset("royale");
  }
  return client::requests::join_room(fmt::format("room {}", place.room),
                                     place.plays ? v1::ROLE_PLAYER : v1::ROLE_SPECTATOR, {}, setup);
}

// As many as the protocol allows, which is what costs the server most.
std::vector<int> boards_to_watch(const client::RoundView& round, int first) {
  const auto count = static_cast<int>(round.seats.size());
  std::vector<int> seats;
  for (int step = 0; step < count && seats.size() < max_focused_boards; ++step) {
    const int seat = (first + step) % count;
    if (seat != round.own_seat && !round.seats[seat].standing.out()) seats.push_back(seat);
  }
  return seats;
}

bool places_a_piece(const v1::Diff& diff) {
  return std::ranges::any_of(diff.changes(), &v1::StackChange::has_lock);
}

}  // namespace

Player::Player(int number, const Plan& plan, LoadStats& stats)
    : stats_(stats),
      place_(place_of(number, plan)),
      session_(fmt::format("Client {}", number)),
      next_seed_(static_cast<std::uint64_t>(number) << 32U) {
  session_.set_driver([this](const Board& board) { return controller_->play(board); });
  session_.request(request_to_join(place_, plan.is_royale));
}

void Player::on_bytes(std::string_view bytes, Time now) {
  (place_.plays ? stats_.bytes_to_players : stats_.bytes_to_spectators) += std::ssize(bytes);
  reader_.append(bytes);
  while (const auto payload = reader_.next()) {
    v1::ServerMessage message;
    parse_payload(*payload, message);
    note(message, now);
    // Playing back the others' boards would only cost the generator time.
    if (!message.has_feed() && !message.has_overview()) session_.receive(message, now);
  }
  read_notices();
}

void Player::note(const v1::ServerMessage& message, Time now) {
  if (message.has_round_started()) {
    // After a reconnect it may be the same round, in which a new controller would hurry to catch
    // up.
    const Time tick_zero{message.round_started().clock().tick_zero_us()};
    if (std::exchange(tick_zero_, tick_zero) != tick_zero)
      controller_.emplace(cheap_bot, next_seed_++);
    unconfirmed_.clear();
  }
  const auto confirmed = static_cast<Tick>(message.confirm().next_tick());
  for (; !unconfirmed_.empty() && unconfirmed_.front() < confirmed; unconfirmed_.pop_front()) {
    stats_.to_confirmation.add(age_of(unconfirmed_.front(), now));
  }
  for (const v1::Diff& diff : message.feed().diffs()) {
    if (places_a_piece(diff)) stats_.to_watcher.add(age_of(static_cast<Tick>(diff.tick()), now));
  }
}

void Player::read_notices() {
  for (const client::Notice& notice : session_.take_notices()) {
    if (const auto* const error = std::get_if<v1::Error>(&notice)) {
      // The request to stop a match may cross with its end.
      if (!is_finishing_) throw std::runtime_error("The server says: " + error->message());
    } else if (std::holds_alternative<v1::Left>(notice)) {
      throw std::runtime_error("The server put a client out of its room.");
    } else if (std::holds_alternative<client::Returned>(notice)) {
      ++stats_.reconnects;
    } else if (const auto* const match = std::get_if<client::MatchFinished>(&notice)) {
      corrections_ += match->corrections;
      if (match->last_round.own_seat == 0) ++stats_.matches;
    }
  }
}

std::vector<Frame> Player::poll(Time now) {
  session_.advance(now);
  read_notices();
  if (const client::RoundView* const round = session_.round()) follow_round(*round);
  if (session_.room() && !session_.is_returning() && now >= next_request_) keep_room_going(now);

  std::vector<Frame> frames;
  for (const v1::ClientMessage& message : session_.take_outgoing()) {
    for (const v1::Input::Tick& tick : message.input().ticks()) {
      unconfirmed_.push_back(static_cast<Tick>(tick.tick()));
    }
    frames.push_back(frame_of(message));
  }
  return frames;
}

void Player::follow_round(const client::RoundView& round) {
  if (round.tick >= 0) is_under_way_ = true;
  if (round.seats.size() > max_focused_boards) {
    session_.set_focus(boards_to_watch(round, round.own_seat.value_or(0)));
  }
  if (!round.own_seat) return;
  // A tally falls only when a new round begins.
  const Counters& tally = round.seats[*round.own_seat].board.tally;
  stats_.pieces += std::max(tally.pieces - counted_.pieces, 0);
  stats_.lines += std::max(tally.lines - counted_.lines, 0);
  stats_.rows_sent += std::max(tally.sent - counted_.sent, 0);
  counted_ = tally;
}

void Player::keep_room_going(Time now) {
  if (session_.room()->playing()) {
    if (!is_finishing_ || !session_.is_host()) return;
    session_.request(client::requests::abort_match());
  } else {
    if (is_finishing_ || !place_.plays || session_.me()->ready()) return;
    session_.request(client::requests::set_ready(true));
  }
  next_request_ = now + request_retry_interval;
}

void Player::on_disconnected() {
  reader_ = FrameReader(max_server_frame_bytes);
  session_.reconnect();
}

bool Player::is_idle() const {
  return session_.round() == nullptr || session_.round()->result.has_value();
}

}  // namespace linefall::load
