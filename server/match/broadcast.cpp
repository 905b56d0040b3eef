#include "server/match/broadcast.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

#include "common/wire/cells_wire.hpp"
#include "common/wire/limits.hpp"
#include "common/wire/view_wire.hpp"

namespace linefall::server {
namespace {

std::vector<int> without(const std::vector<int>& seats, const std::vector<int>& others) {
  std::vector<int> rest;
  std::ranges::set_difference(seats, others, std::back_inserter(rest));
  return rest;
}

}  // namespace

void Broadcast::add(MemberId member) {
  Viewer& viewer = viewers_[member] = {};
  const bool is_on_air = round_ && !(result_ && result_->match_over());
  if (is_on_air || gives_seat_to(member)) introduce(member, viewer);
}

bool Broadcast::gives_seat_to(MemberId member) const {
  return round_ && std::ranges::count(round_->seats(), member, &v1::RoundStarted::Seat::member) > 0;
}

void Broadcast::add_for_match(MemberId member, std::string match_id) {
  viewers_[member] = {.awaited_match = std::move(match_id)};
}

void Broadcast::take_over(MemberId member, const Focus& focus) {
  viewers_[member] = {.is_watching = true,
                      .focus = focus ? valid_focus(*focus) : default_focus(member)};
  send_clock(member, round_->clock());
  refresh(member);
  send_standings(member);
}

Broadcast::Focus Broadcast::remove(MemberId member) {
  const auto removed = viewers_.extract(member);
  return removed ? Focus(removed.mapped().focus) : std::nullopt;
}

std::vector<MemberId> Broadcast::knocked_out_members() const {
  std::vector<MemberId> members;
  for (int seat = 0; seat < std::ssize(seats_); ++seat) {
    const auto& standing = seats_[seat].standing;
    if (standing && standing->out()) members.push_back(round_->seats(seat).member());
  }
  const bool goes_on = !result_ && seats_.size() - members.size() >= 2;
  return goes_on ? members : std::vector<MemberId>{};
}

v1::RoundClock Broadcast::stopped_clock() const {
  v1::RoundClock clock = round_->clock();
  clock.set_paused_at_tick(std::ranges::max_element(seats_, {}, &SeatState::next_tick)->next_tick);
  return clock;
}

v1::Keyframes Broadcast::all_boards() const { return boards_of(all_seats()); }

void Broadcast::send_opening(MemberId member, const v1::RoundClock& clock) {
  v1::ServerMessage message;
  *message.mutable_round_started() = *round_;
  *message.mutable_round_started()->mutable_clock() = clock;
  outbox_.send(member, message);
}

void Broadcast::send_clock(MemberId member, const v1::RoundClock& clock) {
  v1::ServerMessage message;
  *message.mutable_round_clock() = clock;
  outbox_.send(member, message);
}

void Broadcast::focus(MemberId member, std::vector<int> seats) {
  Viewer& viewer = viewers_.at(member);
  if (!viewer.is_watching) return;
  seats = valid_focus(std::move(seats));
  for (const int seat : without(viewer.focus, seats)) seats_[seat].needs_sketch = true;
  const std::vector<int> added = without(seats, viewer.focus);
  if (!added.empty()) outbox_.send(member, keyframes_of(added, Frame::Kind::feed));
  viewer.focus = std::move(seats);
}

void Broadcast::refresh(MemberId member) {
  const Viewer& viewer = viewers_.at(member);
  if (!viewer.is_watching) return;
  outbox_.send(member, keyframes_of(viewer.focus, Frame::Kind::refresh));
  if (is_large() && !result_) outbox_.send(member, overview_of(seats_but_own(member)));
}

void Broadcast::publish(const FeedEvent& event) {
  std::visit([this](const auto& kind) { show(kind); }, event);
}

std::optional<Scoreboard> Broadcast::scoreboard() const {
  if (!round_) return std::nullopt;
  Scoreboard board{.round = *round_, .result = result_};
  for (const SeatState& state : seats_) {
    const Tick ticks = state.view.ending ? state.view.ending->tick : state.next_tick;
    board.seats.push_back(
        {ticks, state.view.tally, state.rows_sent, state.standing.value_or(v1::News::Standing{})});
  }
  return board;
}

void Broadcast::show(const Opening& opening) {
  round_ = opening.started;
  result_.reset();
  seats_.clear();
  for (const BoardView& view : opening.boards) seats_.push_back({view});
  for (auto& [member, viewer] : viewers_) {
    if (viewer.awaited_match == round_->match_id()) viewer.awaited_match.clear();
    if (viewer.awaited_match.empty()) introduce(member, viewer);
  }
}

void Broadcast::show(const v1::RoundClock& clock) {
  *round_->mutable_clock() = clock;
  v1::ServerMessage message;
  *message.mutable_round_clock() = clock;
  send_to_all(frame_of(message));
}

void Broadcast::show(const Report& report) {
  for (const BoardFeed& feed : report.feeds) show_feed(feed);
  if (report.boards) show_boards(*report.boards);
  if (is_large() && !result_ && ++reports_shown_ % (overview_interval / flush_interval) == 0)
    show_overview();
  for (const auto& standing : report.news.standings()) {
    seats_[standing.seat()].standing = standing;
  }
  for (const auto& attack : report.news.attacks()) {
    if (attack.has_from_seat()) seats_[attack.from_seat()].rows_sent += attack.rows();
  }
  if (report.news.ByteSizeLong() > 0) {
    v1::ServerMessage message;
    *message.mutable_news() = report.news;
    send_to_all(frame_of(message));
  }
  if (report.ended) show_result(*report.ended);
}

void Broadcast::show_feed(const BoardFeed& feed) {
  SeatState& state = seats_[feed.seat];
  state.next_tick = feed.next_tick;
  for (const BoardDiff& diff : feed.diffs) {
    apply_diff(diff, state.view);
    if (!diff.changes.empty()) state.needs_sketch = true;
  }
  std::optional<Frame> frame;  // Most boards of a royale are in nobody's focus.
  for (const auto& [member, viewer] : viewers_) {
    if (!std::ranges::binary_search(viewer.focus, feed.seat)) continue;
    if (!frame) frame = frame_of(feed_message(feed, state.view.stack.well()), Frame::Kind::feed);
    outbox_.send(member, *frame);
  }
}

void Broadcast::show_boards(const v1::Keyframes& boards) {
  for (const v1::Keyframe& board : boards.boards()) {
    SeatState& state = seats_[board.seat()];
    state.view = from_wire(board, state.view.stack.well());
    state.next_tick = static_cast<Tick>(board.next_tick());
  }
  for (const auto& [member, viewer] : viewers_) refresh(member);
}

void Broadcast::show_overview() {
  std::vector<int> changed;
  for (int seat = 0; seat < std::ssize(seats_); ++seat) {
    if (std::exchange(seats_[seat].needs_sketch, false)) changed.push_back(seat);
  }
  if (!changed.empty()) send_to_all(overview_of(changed));
}

void Broadcast::show_result(const v1::RoundEnded& result) {
  result_ = result;
  v1::ServerMessage message;
  *message.mutable_round_ended() = result;
  const Frame frame = frame_of(message);
  // Everyone ends with every board in full. In a small round the feed has seen to that, unless it
  // was lost. In a large one the viewer may have dropped even a board in focus, by a request that
  // is still on its way.
  const Frame::Kind kind = is_large() ? Frame::Kind::essential : Frame::Kind::spare;
  std::map<std::vector<int>, Frame> final_boards;
  for (const auto& [member, viewer] : viewers_) {
    if (!viewer.is_watching) continue;
    const auto [boards, is_new] = final_boards.try_emplace(seats_but_own(member));
    if (is_new) boards->second = keyframes_of(boards->first, kind);
    outbox_.send(member, boards->second);
    outbox_.send(member, frame);
  }
}

void Broadcast::introduce(MemberId member, Viewer& viewer) {
  viewer.is_watching = true;
  viewer.focus = default_focus(member);
  send_opening(member, round_->clock());
  refresh(member);
  send_standings(member);
  if (!result_) return;
  // Between rounds nothing else would show the boards out of focus, or a player their own.
  outbox_.send(member, keyframes_of(without(all_seats(), viewer.focus), Frame::Kind::essential));
  v1::ServerMessage message;
  *message.mutable_round_ended() = *result_;
  outbox_.send(member, message);
}

void Broadcast::send_standings(MemberId member) {
  v1::ServerMessage message;
  for (const SeatState& state : seats_) {
    if (state.standing) *message.mutable_news()->add_standings() = *state.standing;
  }
  if (message.has_news()) outbox_.send(member, message);
}

void Broadcast::send_to_all(const Frame& frame) {
  for (const auto& [member, viewer] : viewers_) {
    if (viewer.is_watching) outbox_.send(member, frame);
  }
}

bool Broadcast::is_large() const { return seats_.size() > max_focused_boards; }

std::vector<int> Broadcast::seats_but_own(MemberId member) const {
  std::vector<int> seats;
  for (int seat = 0; seat < round_->seats_size(); ++seat) {
    if (round_->seats(seat).member() != member) seats.push_back(seat);
  }
  return seats;
}

std::vector<int> Broadcast::all_seats() const {
  std::vector<int> seats(seats_.size());
  std::iota(seats.begin(), seats.end(), 0);
  return seats;
}

std::vector<int> Broadcast::default_focus(MemberId member) const {
  return is_large() ? std::vector<int>{} : seats_but_own(member);
}

// A request may have been meant for the round before, so a missing seat is no error.
std::vector<int> Broadcast::valid_focus(std::vector<int> seats) const {
  std::erase_if(seats, [this](int seat) { return seat < 0 || seat >= std::ssize(seats_); });
  std::ranges::sort(seats);
  seats.erase(std::ranges::unique(seats).begin(), seats.end());
  return seats;
}

v1::Keyframes Broadcast::boards_of(const std::vector<int>& seats) const {
  v1::Keyframes keyframes;
  for (const int seat : seats) {
    v1::Keyframe& keyframe = *keyframes.add_boards();
    keyframe.set_seat(seat);
    keyframe.set_next_tick(seats_[seat].next_tick);
    to_wire(seats_[seat].view, keyframe);
  }
  return keyframes;
}

Frame Broadcast::keyframes_of(const std::vector<int>& seats, Frame::Kind kind) const {
  v1::ServerMessage message;
  *message.mutable_keyframes() = boards_of(seats);
  return frame_of(message, kind);
}

Frame Broadcast::overview_of(const std::vector<int>& seats) const {
  v1::ServerMessage message;
  for (const int seat : seats) {
    v1::Sketch& sketch = *message.mutable_overview()->add_boards();
    sketch.set_seat(seat);
    to_wire(seats_[seat].view.stack, sketch);
  }
  return frame_of(message, Frame::Kind::feed);
}

}  // namespace linefall::server
