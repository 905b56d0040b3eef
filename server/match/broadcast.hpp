// Turns feed events into frames for a set of viewers. Each frame is encoded once and shared.
//
// It keeps its own view of every board by applying the diffs that it sends, so a keyframe for a
// latecomer is exactly what the others hold, also when the broadcast runs behind the match.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/match/feed_event.hpp"
#include "server/match/outbox.hpp"
#include "server/match/scoreboard.hpp"

namespace linefall::server {

class Broadcast {
 public:
  using Focus = std::optional<std::vector<int>>;  // Nothing for the default.

  explicit Broadcast(Outbox& outbox) : outbox_(outbox) {}

  // Introduces the match that is being shown. One that is over is shown only to its own players.
  void add(MemberId member);
  // Shows nothing until that match opens.
  void add_for_match(MemberId member, std::string match_id);
  // For a viewer who knows the present round from another broadcast.
  void take_over(MemberId member, const Focus& focus);
  Focus remove(MemberId member);
  bool has(MemberId member) const { return viewers_.contains(member); }

  bool gives_seat_to(MemberId member) const;
  // Nobody unless the round goes on without them.
  std::vector<MemberId> knocked_out_members() const;
  // The round's clock, paused where its boards are.
  v1::RoundClock stopped_clock() const;
  v1::Keyframes all_boards() const;
  // These two need no viewer, and show no board.
  void send_opening(MemberId member, const v1::RoundClock& clock);
  void send_clock(MemberId member, const v1::RoundClock& clock);

  void focus(MemberId member, std::vector<int> seats);
  // Replaces a feed that the viewer's socket threw away.
  void refresh(MemberId member);

  void publish(const FeedEvent& event);
  // Of the round that it shows, or showed last.
  std::optional<Scoreboard> scoreboard() const;

 private:
  struct Viewer {
    std::string awaited_match;
    bool is_watching = false;  // It has been introduced to the present round.
    std::vector<int> focus;    // Ascending.
  };

  struct SeatState {
    BoardView view;
    Tick next_tick = 0;
    bool needs_sketch = false;
    std::int64_t rows_sent = 0;
    std::optional<v1::News::Standing> standing;  // Nothing until it first changes.
  };

  void show(const Opening& opening);
  void show(const v1::RoundClock& clock);
  void show(const Report& report);
  void show_feed(const BoardFeed& feed);
  void show_boards(const v1::Keyframes& boards);
  void show_overview();
  void show_result(const v1::RoundEnded& result);
  void introduce(MemberId member, Viewer& viewer);
  void send_standings(MemberId member);
  void send_to_all(const Frame& frame);

  bool is_large() const;
  std::vector<int> seats_but_own(MemberId member) const;
  std::vector<int> all_seats() const;
  std::vector<int> default_focus(MemberId member) const;
  std::vector<int> valid_focus(std::vector<int> seats) const;
  v1::Keyframes boards_of(const std::vector<int>& seats) const;
  Frame keyframes_of(const std::vector<int>& seats, Frame::Kind kind) const;
  Frame overview_of(const std::vector<int>& seats) const;

  Outbox& outbox_;
  std::map<MemberId, Viewer> viewers_;
  std::optional<v1::RoundStarted> round_;
  std::optional<v1::RoundEnded> result_;
  std::vector<SeatState> seats_;
  int reports_shown_ = 0;
};

}  // namespace linefall::server
