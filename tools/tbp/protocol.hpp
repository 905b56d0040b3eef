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

// For each piece: call `begin_search`, and then, until there is a result, give the engine time to
// search, `ask`, and pass its lines to `on_line` for as long as a message is awaited.
class Protocol {
 public:
  // Throws EngineForfeit.
  void on_line(std::string_view line);
  std::vector<std::string> take_outgoing() { return std::exchange(outgoing_, {}); }
  // The type of the message that is expected from the engine, or an empty text.
  std::string_view awaited() const;

  // The engine must be ready. Some requests are answered at once, without it.
  void begin_search(const SearchRequest& request);
  void ask();
  const std::optional<SearchResult>& result() const { return result_; }
  void stop_search();

  const std::string& name() const { return name_; }
  // The latest line that was not JSON, which may explain a silence.
  const std::string& junk() const { return junk_; }
  const EngineFaults& faults() const { return faults_; }

 private:
  enum class Stage : std::uint8_t { awaiting_info, awaiting_ready, ready, awaiting_suggestion };

  struct Choice {
    int piece_number = 0;
    Stack stack;
    EngineMove move;
  };

  std::optional<SearchResult> result_without_engine() const;
  bool catch_up();
  void restart();
  void on_suggestion(const messages::Message& suggestion);
  void set_result(SearchResult result);

  Stage stage_ = Stage::awaiting_info;
  std::vector<std::string> outgoing_;
  std::string name_;
  std::string junk_;
  EngineFaults faults_;
  PositionTracker tracker_;
  std::optional<EnginePosition> engine_position_;  // By the engine. Nothing while it is stopped.
  std::optional<Choice> last_choice_;

  // Of the present request.
  std::optional<SearchRequest> request_;
  EnginePosition position_;
  bool has_restarted_ = false;
  int empty_suggestions_ = 0;
  std::optional<SearchResult> result_;
};

}  // namespace linefall::tbp
