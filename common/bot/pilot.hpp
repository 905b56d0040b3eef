// A bot at the controls of one board. It sees what a player sees, and answers with actions.
//
// Thinking is apart from steering, so that a server can do it on a worker: take the pilot's
// question, `think` anywhere, and let the pilot hear the answer whenever it comes.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/bot/dice.hpp"
#include "common/bot/tempo.hpp"
#include "common/rules/board.hpp"

namespace linefall {

inline constexpr int min_bot_level = 1;
inline constexpr int max_bot_level = 5;
inline constexpr int default_bot_level = 3;
inline constexpr Thousandths min_bot_pps = 100;
inline constexpr Thousandths max_bot_pps = 30 * one_whole;

struct BotSettings {
  int level = default_bot_level;
  Thousandths pps = 0;  // Pieces a second, or 0 for the level's own pace.
};

struct Question {
  int serial = 0;
  Board board;
  int level = default_bot_level;
  std::uint64_t seed = 0;
};

struct Answer {
  int serial = 0;  // That of its question.
  std::vector<Action> actions;
  Cells landing;  // Where they lock the piece. Empty if they only hold it.
};

// The same question always gets the same answer.
Answer think(const Question& question);

class Pilot {
 public:
  Pilot(BotSettings settings, std::uint64_t seed);

  // Something only when a piece is falling that the pilot has neither a plan for nor asked about.
  std::optional<Question> question(const Board& board);
  // An answer that is out of date is ignored.
  void hear(Answer answer);
  // What to do on the board's present tick. Call it once a tick, and run all that it returns.
  Actions actions(const Board& board);

  // All three at once, for a caller that can think in place.
  Actions play(const Board& board);

 private:
  void notice_lock(const Board& board);
  bool leads_to_landing(Board board) const;
  Tick tick_of_next_action() const;

  int level_;
  Dice dice_;
  Tempo tempo_;
  int pieces_seen_ = -1;
  int serial_ = 0;
  bool is_waiting_ = false;  // For the answer to question `serial_`.
  Answer plan_;              // Its actions are those still to run.
  Tick last_stir_ = 0;       // When the pilot last asked or acted.
};

}  // namespace linefall
