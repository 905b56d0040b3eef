#include "client/ui/match/aiming.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "client/core/session/requests.hpp"
#include "client/ui/match/key_buttons.hpp"
#include "client/ui/model/command_keys.hpp"

namespace linefall::client::ui {
namespace {

constexpr int strategy_units = 76;

struct StrategyChoice {
  v1::Strategy strategy;
  MatchCommand command;
  const char* id;
  std::string name;
};

std::array<StrategyChoice, 4> strategy_choices(const Words& words) {
  return {{{v1::STRATEGY_RANDOM, MatchCommand::aim_random, "Random", words("Random")},
           {v1::STRATEGY_EVEN, MatchCommand::aim_even, "Even", words("Even")},
           {v1::STRATEGY_ATTACKERS, MatchCommand::aim_attackers, "Attackers", words("Attackers")},
           {v1::STRATEGY_KNOCKOUT, MatchCommand::aim_knockout, "Knockout", words("Knockout")}}};
}

void draw_mark(const BoardPlace& place, Colour colour, int rank, Canvas& canvas) {
  const int line = canvas.stage.px(1);
  const Rect box = place.well.box.inset(-place.well.frame_thickness() - (rank + 1) * line);
  canvas.list.outline(box, 2 * line, colour);
}

}  // namespace

bool is_aiming(const RoundView& round) {
  return round.seats.size() > 2 && round.own_seat && !round.result &&
         !round.seats[*round.own_seat].board.ending;
}

void add_aiming(const Scene& scene, std::span<const BoardPlace> places, Page& page) {
  const RoundView& round = *scene.connection->round;
  for (int seat = 0; seat < std::ssize(places); ++seat) {
    if (seat == round.own_seat || round.seats[seat].standing.out()) continue;
    page.widgets.push_back({"seat " + std::to_string(seat), places[seat].box,
                            Hotspot{requests::set_aim(v1::STRATEGY_MANUAL, seat)}});
  }
  for (const StrategyChoice& choice : strategy_choices(scene.words))
    add_command_keys(choice.command, requests::set_aim(choice.strategy), scene, page);
  for (const auto seat : round.aim.attacker_seats())
    draw_mark(places[seat], scene.theme.warning, 0, page.canvas);
  if (round.aim.has_target_seat())
    draw_mark(places[round.aim.target_seat()], scene.theme.accent, 1, page.canvas);
}

void add_strategy_chooser(const Scene& scene, Rect bar, Page& page) {
  const v1::Strategy chosen = scene.connection->round->aim.strategy();
  for (const auto& [strategy, command, id, name] : strategy_choices(scene.words)) {
    // Two lines, since a key's name may be as long as the strategy's.
    add_key_button({id, name, key_to_show(keys_of(command, scene)), requests::set_aim(strategy),
                    strategy == chosen},
                   bar.cut_left(strategy_units).inset(0, -2), page);
  }
}

void add_strategy_button(const Scene& scene, const Rect& box, Page& page) {
  const auto choices = strategy_choices(scene.words);
  const v1::Strategy strategy = scene.connection->round->aim.strategy();
  const auto chosen = static_cast<std::size_t>(
      std::ranges::find(choices, strategy, &StrategyChoice::strategy) - choices.begin());
  // While the player aims by hand, it offers the first.
  const bool is_on = chosen < choices.size();
  const StrategyChoice& next = choices[is_on ? (chosen + 1) % choices.size() : 0];
  add_key_button({"strategy",
                  is_on ? choices[chosen].name : next.name,
                  {},
                  requests::set_aim(next.strategy),
                  is_on},
                 box, page);
}

}  // namespace linefall::client::ui
