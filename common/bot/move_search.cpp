#include "common/bot/move_search.hpp"

#include <optional>
#include <span>

#include "common/bot/pit_search.hpp"
#include "common/bot/play_style.hpp"
#include "common/bot/route.hpp"
#include "common/bot/search.hpp"
#include "common/bot/split_mix.hpp"

namespace linefall {
namespace {

// Even a sound move is blurred a little, or two bots with the same pieces would play alike.
constexpr int slight_blur = attack_row_score / 30;

// The board after a hold, if one is allowed and leaves a piece falling.
std::optional<Board> after_hold(Board board) {
  Events unheard;
  if (!board.act(Action::hold, unheard) || !board.is_falling()) return std::nullopt;
  return board;
}

SearchResult answer_with(int serial, bool holds, std::span<const Action> route,
                         const Cells& landing, Spin spin) {
  SearchResult answer{.serial = serial, .landing = landing, .spin = spin};
  if (holds) answer.actions.push_back(Action::hold);
  for (const Action action : route) answer.actions.push_back(action);
  answer.actions.push_back(Action::hard_drop);
  return answer;
}

SearchResult think_in_pit(const SearchRequest& search_request, bool may_hold, int blur,
                          SplitMix64& dice) {
  PitChoice best = best_in_pit(search_request.board, blur, dice);
  bool holds = false;
  if (const auto swapped = may_hold ? after_hold(search_request.board) : std::nullopt) {
    const PitChoice other = best_in_pit(*swapped, blur, dice);
    holds = other.score > best.score;
    if (holds) best = other;
  }
  return answer_with(search_request.serial, holds, best.placement.route, best.placement.piece.cells,
                     Spin::none);
}

SearchResult think_flat(const SearchRequest& search_request, const Weights& weights,
                        const Effort& effort) {
  const Board& board = search_request.board;
  const auto [holds, spot] = search(visible_state_of(board), weights, effort).move;
  const Board ready = holds ? after_hold(board).value() : board;
  const BoardState& state = ready.state();
  const Cells landing = piece_at(spot).cells;
  const auto route = route_to(state.falling.piece, state.stack, board.rules(), landing, spot.spin);
  return answer_with(search_request.serial, holds, route.value(), landing, spot.spin);
}

}  // namespace

SearchResult search_move(const SearchRequest& search_request) {
  const Skillset craft = skill_of(search_request.level).craft;
  return search_with(weights_for(craft, search_request.styled_weights, search_request.nodes),
                     search_request);
}

SearchResult search_with(const Weights& weights, const SearchRequest& search_request) {
  const Board& board = search_request.board;
  if (!board.is_falling()) return {.serial = search_request.serial};
  const Skill skill = skill_of(search_request.level);
  const bool holds = skill.craft > Skillset::clearing;
  // What a hold would bring is hidden, so it must not be looked at. Filling the hold costs nothing.
  if (holds && board.rules().hold && board.rules().previews == 0 && !board.state().held) {
    return {.serial = search_request.serial, .actions = {Action::hold}};
  }

  SplitMix64 dice(search_request.seed);
  const bool errs = dice.roll(100) < skill.mistake_percent;
  const int blur = errs ? skill.mistake_rows * attack_row_score : slight_blur;
  if (board.rules().is_pit()) return think_in_pit(search_request, holds, blur, dice);
  return think_flat(search_request, weights,
                    {.nodes = errs ? 1 : search_request.nodes,
                     .blur = blur,
                     .holds = holds,
                     .spins = skill.craft >= Skillset::habits,
                     .seed = dice.next()});
}

}  // namespace linefall
