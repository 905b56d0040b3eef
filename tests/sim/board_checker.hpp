// Knows each player's true board at every tick, without using a single diff: it reruns their input
// and checks itself against the hashes with which the server confirms that board.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>

#include "client/core/round/round_view.hpp"
#include "linefall/v1/client.pb.h"
#include "linefall/v1/server.pb.h"

namespace linefall::sim {

class BoardChecker {
 public:
  // One connection's traffic, as the client sends it and as the server sends it.
  class Tap {
   public:
    explicit Tap(BoardChecker& board_checker) : board_checker_(board_checker) {}
    void on_message(const v1::ClientMessage& message);
    void on_message(const v1::ServerMessage& message);

   private:
    void restart(const v1::OwnBoard& own);
    void confirm(const v1::Confirm& confirm);
    void run_until(Tick tick);

    BoardChecker& board_checker_;
    std::uint32_t member_ = 0;
    v1::RoundStarted round_;
    std::uint32_t epoch_ = 0;
    std::optional<Board> board_;
    std::map<Tick, Actions> actions_;
    std::deque<Shape> dealt_;
  };

  // Fails the test if a board in full view differs from the truth at the tick that it shows.
  void check(const client::RoundView& round, int seat);
  int checks() const { return checks_; }

 private:
  // A stretch of ticks over which a board looked the same.
  struct Stretch {
    Tick last = 0;
    BoardView view;
  };
  using BoardKey = std::tuple<std::string, int, std::uint32_t>;  // Match, round, member.

  void record(const BoardKey& key, const Board& board);

  std::map<BoardKey, std::map<Tick, Stretch>> histories_;
  // By match and number. A view does not say which playing of a round it shows.
  std::map<std::pair<std::string, int>, std::uint32_t> round_ids_;
  std::set<std::pair<std::string, int>> replayed_rounds_;
  int checks_ = 0;
};

}  // namespace linefall::sim
