#include <limits>

#include "common/bot/dice.hpp"
#include "common/bot/evaluation.hpp"
#include "common/bot/levels.hpp"
#include "common/bot/pilot.hpp"
#include "common/bot/placements.hpp"

namespace linefall {
namespace {

static_assert(min_bot_level == 1 && skills_by_level.size() == max_bot_level);

struct Choice {
  Placement placement;
  int score = std::numeric_limits<int>::min();
};

// Scores are blurred by up to `blur`, which is all that a mistake is.
Choice best_placement(const Board& board, int blur, Dice& dice) {
  const BoardState& state = board.state();
  const Evaluator evaluator(board);
  Choice best;
  for (const Placement& placement : placements(state.falling.piece, state.stack, board.rules())) {
    const int score = evaluator.score(placement, state.held) + dice.roll(blur);
    if (score > best.score) best = {placement, score};
  }
  return best;
}

Answer answer_with(int serial, std::vector<Action> actions, const Placement& placement) {
  actions.insert(actions.end(), placement.route.begin(), placement.route.end());
  actions.push_back(Action::hard_drop);
  return {.serial = serial, .actions = std::move(actions), .landing = placement.piece.cells};
}

}  // namespace

Answer think(const Question& question) {
  const Board& board = question.board;
  if (!board.is_falling()) return {.serial = question.serial};

  Board swapped = board;
  Events unheard;
  const bool can_hold = swapped.act(Action::hold, unheard);
  // The coming piece is hidden, so `swapped` must not be looked at. Filling the hold costs nothing.
  if (can_hold && !board.state().held && board.rules().previews == 0) {
    return {.serial = question.serial, .actions = {Action::hold}};
  }

  // Even a sound move is blurred a little, or two bots with the same pieces would play alike.
  constexpr int slight_blur = blunder_score / 50;
  Dice dice(question.seed);
  const bool errs = dice.roll(100) < skill_of(question.level).mistake_percent;
  const int blur = errs ? 2 * blunder_score : slight_blur;

  const Choice kept = best_placement(board, blur, dice);
  if (can_hold && swapped.is_falling()) {
    const Choice held = best_placement(swapped, blur, dice);
    if (held.score > kept.score)
      return answer_with(question.serial, {Action::hold}, held.placement);
  }
  return answer_with(question.serial, {}, kept.placement);
}

}  // namespace linefall
