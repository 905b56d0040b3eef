#include "tools/tbp/protocol.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "tools/tbp/engine.hpp"

namespace linefall::tbp {

void require_engine_support(const Rules& rules) {
  if (!rules.is_pit()) return;
  throw std::invalid_argument(
      "An engine cannot play in a pit: the Tetris Bot Protocol knows only the flat game.");
}

void Protocol::on_line(std::string_view line) {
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
    on_suggestion(message);
  }
}

std::string_view Protocol::awaited() const {
  switch (stage_) {
    case Stage::awaiting_info: return "info";
    case Stage::awaiting_ready: return "ready";
    case Stage::awaiting_suggestion: return "suggestion";
    default: return "";
  }
}

void Protocol::begin_search(const SearchRequest& request) {
  assert(stage_ == Stage::ready && request.board.is_falling());
  require_engine_support(request.board.rules());
  request_ = request;
  position_ = tracker_.position_of(request.board);
  has_restarted_ = false;
  empty_suggestions_ = 0;
  result_.reset();
  if (std::optional<SearchResult> result = result_without_engine()) {
    set_result(std::move(*result));
  } else if (!catch_up()) {
    restart();
  }
}

void Protocol::ask() {
  outgoing_.push_back(messages::suggest());
  stage_ = Stage::awaiting_suggestion;
}

void Protocol::stop_search() {
  if (std::exchange(engine_position_, std::nullopt)) outgoing_.push_back(messages::stop());
}

std::optional<SearchResult> Protocol::result_without_engine() const {
  const BoardState& state = request_->board.state();
  // An engine cannot ask to hold for a piece that it has not seen, so its hold would stay empty.
  if (!position_.hold && position_.queue.size() == 1)
    return SearchResult{.actions = {Action::hold}};
  // A controller asks again when gravity or a correction has spoilt its route.
  if (last_choice_ && last_choice_->piece_number == state.counters.pieces &&
      last_choice_->stack == state.stack) {
    return result_for(last_choice_->move, request_->board);
  }
  return std::nullopt;
}

// False if it takes more than new pieces to bring the engine to the position.
bool Protocol::catch_up() {
  if (!engine_position_) return false;
  EnginePosition expected = *engine_position_;
  std::vector<std::string> lines;
  while (expected.queue.size() < position_.queue.size()) {
    const Shape shape = position_.queue[expected.queue.size()];
    if (!expected.bag.contains(shape)) return false;
    expected.add(shape);
    lines.push_back(messages::new_piece(shape));
  }
  if (expected != position_) return false;
  engine_position_ = position_;
  outgoing_.insert(outgoing_.end(), lines.begin(), lines.end());
  return true;
}

void Protocol::restart() {
  stop_search();
  engine_position_ = position_;
  has_restarted_ = true;
  outgoing_.push_back(messages::start(position_));
}

void Protocol::on_suggestion(const messages::Message& suggestion) {
  const Board& board = request_->board;
  for (const EngineMove& move : suggestion.moves) {
    std::optional<SearchResult> result = result_for(move, board);
    if (!result) continue;
    outgoing_.push_back(messages::play(move, result->spin));
    engine_position_->play(move, result->spin);
    last_choice_ = Choice{board.state().counters.pieces, board.state().stack, move};
    set_result(std::move(*result));
    return;
  }

  if (suggestion.lists_no_moves && ++empty_suggestions_ < max_empty_suggestions) return;
  const auto was_legal = [&](const EngineMove& move) { return was_legal_at_spawn(move, board); };
  if (std::ranges::any_of(suggestion.moves, was_legal)) {
    ++faults_.forced_drops;
    set_result(
        plain_drop(board));  // The protocol has no gravity, so this is not the engine's fault.
  } else if (!has_restarted_) {
    ++faults_.retries;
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

void Protocol::set_result(SearchResult result) {
  result.serial = request_->serial;
  result_ = std::move(result);
}

}  // namespace linefall::tbp
