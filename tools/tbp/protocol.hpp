// Our side of the Tetris Bot Protocol: lines in, lines out. It owns no process or clock.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tools/tbp/engine_faults.hpp"
#include "tools/tbp/messages.hpp"

namespace linefall::tbp {

// An engine that was asked too early has no move yet. It may say so this often for one piece.
inline constexpr int max_empty_suggestions = 10;

// For each piece: `pose` the question, and then, until there is an answer, give the engine time to
// think, `ask`, and let the conversation `hear` it for as long as a message is awaited.
class Conversation {
 public:
  // Throws EngineForfeit.
  void hear(std::string_view line);
  std::vector<std::string> take_outgoing() { return std::exchange(outgoing_, {}); }
  // The type of the message that the engine owes, or an empty text.
  std::string_view awaited() const;

  // The engine must be ready. Some questions are answered at once, without it.
  void pose(const SearchRequest& question);
  void ask();
  const std::optional<SearchResult>& answer() const { return answer_; }
  void rest();

  const std::string& name() const { return name_; }
  // The latest line that was not JSON, which may explain a silence.
  const std::string& junk() const { return junk_; }
  const EngineFaults& lapses() const { return lapses_; }

 private:
  enum class Stage : std::uint8_t { awaiting_info, awaiting_ready, ready, awaiting_suggestion };

  struct Choice {
    int piece_number = 0;
    Stack stack;
    EngineMove move;
  };

  std::optional<SearchResult> answer_without_engine() const;
  bool catch_up();
  void restart();
  void judge(const messages::Message& suggestion);
  void settle(SearchResult answer);

  Stage stage_ = Stage::awaiting_info;
  std::vector<std::string> outgoing_;
  std::string name_;
  std::string junk_;
  EngineFaults lapses_;
  Onlooker onlooker_;
  std::optional<EnginePosition> believed_;  // By the engine. Nothing while it rests.
  std::optional<Choice> last_choice_;

  // Of the present question.
  std::optional<SearchRequest> question_;
  EnginePosition position_;
  bool has_restarted_ = false;
  int empty_suggestions_ = 0;
  std::optional<SearchResult> answer_;
};

}  // namespace linefall::tbp
