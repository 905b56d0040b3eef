// One recorded round that can be shown at any position, which is a number of ticks run. What it
// shows depends on the position alone, and never on the way there.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "client/core/replay/board_track.hpp"
#include "client/core/round/round_view.hpp"

namespace linefall::client {

// Of all boards together, besides each one's start. A long round has them further apart.
inline constexpr int max_checkpoints = 4096;

// What happened to one board in one stretch of its round.
struct TimelineMark {
  std::int64_t sent = 0;  // In a solo game, the rows cleared.
  std::int64_t received = 0;
};

// A round with its seats and the score before it, but with empty boards. `round` counts from 0.
RoundView opening_of(const v1::Replay& replay, int round);

class RoundTrack {
 public:
  // `replay` must have passed `check_replay`, and outlive this. `round` counts from 0.
  RoundTrack(const v1::Replay& replay, int round);

  Tick length() const { return length_; }
  const BoardTrack& board(int seat) const { return boards_[seat]; }

  // Indexes a bounded number of ticks more, so that no replay can hold up a frame for long.
  void index_more();
  Tick indexed() const { return indexed_; }
  // Known once all is indexed: the rules do not give the recorded result.
  bool differs() const { return differs_; }

  // Stops short at what has been indexed.
  void seek(Tick position);
  Tick position() const { return position_; }

  // Its attacks are timed from the round's start.
  RoundView view() const;
  // The round cut into `count` stretches of one length.
  std::vector<TimelineMark> marks(int seat, int count) const;

 private:
  struct Attack {
    Tick tick = 0;
    std::optional<int> from_seat;
    int to_seat = 0;
    int rows = 0;
  };

  const v1::Replay::Round& recorded() const { return replay_->rounds(round_); }
  void list_attacks(int seat);
  void check_result();
  void add_attacks(RoundView& view) const;
  void add_places(RoundView& view) const;
  void add_knockouts(RoundView& view) const;

  const v1::Replay* replay_;
  int round_;
  RoundView opening_;
  v1::RoundEnded result_;  // For the last round, with the summary of the match.
  std::vector<BoardTrack> boards_;
  std::vector<Attack> attacks_;  // By tick.
  std::vector<std::optional<int>> last_attackers_;
  Tick length_ = 0;
  Tick indexed_ = 0;
  Tick position_ = 0;
  bool differs_ = false;
};

}  // namespace linefall::client
