#include "tools/tbp/protocol.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "tools/tbp/engine.hpp"

namespace linefall::tbp {

void require_fit_for_engines(const Rules& rules) {
  if (!rules.is_pit()) return;
  throw std::invalid_argument(
      "An engine cannot play in a pit: the Tetris Bot Protocol knows only the flat game.");
}

void Conversation::hear(std::string_view line) {
  using Kind = messages::Message::Kind;
  const messages::Message message = messages::read(line);
  if (message.kind == Kind::junk) {
    junk_ = message.text;
  } else if (message.kind == Kind::error) {
    throw EngineForfeit(fmt::format(
        "The engine forfeits: it {} (\"{}\").",
        stage_ == Stage::awaiting_ready ? "refused the rules" : "reported an error", message.text));
  } else if (message.kind == Kind::info && stage_ == Stage::awaiting_info) {
    name_ = message.text;
    outgoing_.push_back(messages::rules());
    stage_ = Stage::awaiting_ready;
  } else if (message.kind == Kind::ready && stage_ == Stage::awaiting_ready) {
    stage_ = Stage::ready;
  } else if (message.kind == Kind::suggestion && stage_ == Stage::awaiting_suggestion) {
    stage_ = Stage::ready;
    judge(message);
  }
}

std::string_view Conversation::awaited() const {
  switch (stage_) {
    case Stage::awaiting_info: return "info";
    case Stage::awaiting_ready: return "ready";
    case Stage::awaiting_suggestion: return "suggestion";
    default: return "";
  }
}

void Conversation::pose(const SearchRequest& question) {
  assert(stage_ == Stage::ready && question.board.is_falling());
  require_fit_for_engines(question.board.rules());
  question_ = question;
  position_ = onlooker_.look_at(question.board);
  has_restarted_ = false;
  empty_suggestions_ = 0;
  answer_.reset();
  if (std::optional<SearchResult> answer = answer_without_engine()) {
    settle(std::move(*answer));
  } else if (!catch_up()) {
    restart();
  }
}

void Conversation::ask() {
  outgoing_.push_back(messages::suggest());
  stage_ = Stage::awaiting_suggestion;
}

void Conversation::rest() {
  if (std::exchange(believed_, std::nullopt)) outgoing_.push_back(messages::stop());
}

std::optional<SearchResult> Conversation::answer_without_engine() const {
  const BoardState& state = question_->board.state();
  // An engine cannot ask to hold for a piece that it has not seen, so its hold would stay empty.
  if (!position_.hold && position_.queue.size() == 1)
    return SearchResult{.actions = {Action::hold}};
  // A pilot asks again when gravity or a correction has spoilt its route.
  if (last_choice_ && last_choice_->piece_number == state.counters.pieces &&
      last_choice_->stack == state.stack) {
    return answer_for(last_choice_->move, question_->board);
  }
  return std::nullopt;
}

// False if it takes more than new pieces to bring the engine to the position.
bool Conversation::catch_up() {
  if (!believed_) return false;
  EnginePosition hoped = *believed_;
  std::vector<std::string> lines;
  while (hoped.queue.size() < position_.queue.size()) {
    const Shape shape = position_.queue[hoped.queue.size()];
    if (!hoped.bag.contains(shape)) return false;
    hoped.add(shape);
    lines.push_back(messages::new_piece(shape));
  }
  if (hoped != position_) return false;
  believed_ = position_;
  outgoing_.insert(outgoing_.end(), lines.begin(), lines.end());
  return true;
}

void Conversation::restart() {
  rest();
  believed_ = position_;
  has_restarted_ = true;
  outgoing_.push_back(messages::start(position_));
}

void Conversation::judge(const messages::Message& suggestion) {
  const Board& board = question_->board;
  for (const EngineMove& move : suggestion.moves) {
    std::optional<SearchResult> answer = answer_for(move, board);
    if (!answer) continue;
    outgoing_.push_back(messages::play(move, answer->spin));
    believed_->play(move, answer->spin);
    last_choice_ = Choice{board.state().counters.pieces, board.state().stack, move};
    settle(std::move(*answer));
    return;
  }

  if (suggestion.lists_no_moves && ++empty_suggestions_ < max_empty_suggestions) return;
  const auto was_legal = [&](const EngineMove& move) { return was_legal_at_spawn(move, board); };
  if (std::ranges::any_of(suggestion.moves, was_legal)) {
    ++lapses_.forced_drops;
    settle(plain_drop(board));  // The protocol has no gravity, so this is not the engine's fault.
  } else if (!has_restarted_) {
    ++lapses_.retries;
    restart();  // It may have read a hold into a move where we read none.
  } else if (suggestion.lists_no_moves) {
    throw EngineForfeit("The engine forfeits: it suggested no move.");
  } else if (suggestion.is_malformed) {
    throw EngineForfeit(
        fmt::format("The engine forfeits: its suggestion is malformed ({}).", suggestion.text));
  } else {
    throw EngineForfeit(
        fmt::format("The engine forfeits: it suggested no legal move (the first was {}, which {}).",
                    suggestion.text, fault_of(suggestion.moves.front(), board)));
  }
}

void Conversation::settle(SearchResult answer) {
  answer.serial = question_->serial;
  answer_ = std::move(answer);
}

}  // namespace linefall::tbp
