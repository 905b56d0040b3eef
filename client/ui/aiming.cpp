#include "client/ui/aiming.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "client/core/requests.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

// How long a board that has ended stays large.
constexpr Tick lingering_ticks = 2 * ticks_per_second;

struct StrategyChoice {
  v1::Strategy strategy;
  Key key;
  const char* name;
  int width;
};

constexpr std::array<StrategyChoice, 4> strategy_choices{{
    {v1::STRATEGY_RANDOM, Key::digit_1, "Random", 76},
    {v1::STRATEGY_EVEN, Key::digit_2, "Even", 56},
    {v1::STRATEGY_ATTACKERS, Key::digit_3, "Attackers", 84},
    {v1::STRATEGY_KNOCKOUT, Key::digit_4, "Knockout", 84},
}};

bool is_worth_watching(const RoundView& round, int seat) {
  const SeatView& view = round.seats[seat];
  if (round.result && view.standing.place() == 1) return true;
  if (view.board.ending)
    return !round.result && round.tick - view.board.ending->tick < lingering_ticks;
  return !view.standing.out();
}

void draw_mark(const BoardPlace& place, Colour colour, int rank, Canvas& canvas) {
  const int line = canvas.stage.px(1);
  const Rect box = place.well.box.inset(-place.well.frame_thickness() - (rank + 1) * line);
  canvas.list.outline(box, 2 * line, colour);
}

}  // namespace

std::optional<int> featured_seat(const RoundView& round, const Form& form) {
  const auto seats = static_cast<int>(round.seats.size());
  if (seats <= max_focused_boards) return round.own_seat;
  for (const std::optional<int> seat : {round.own_seat, form.watched_seat}) {
    if (seat && *seat < seats && is_worth_watching(round, *seat)) return seat;
  }
  const auto lead = [](const SeatView& seat) {
    return std::pair(!seat.standing.out(), seat.standing.knockouts());
  };
  return static_cast<int>(std::ranges::max_element(round.seats, {}, lead) - round.seats.begin());
}

std::vector<int> seats_to_focus(const RoundView& round, const Form& form) {
  const std::optional<int> featured = featured_seat(round, form);
  if (!featured || featured == round.own_seat) return {};
  return {*featured};
}

bool is_aiming(const RoundView& round) {
  return round.seats.size() > 2 && round.own_seat && !round.result &&
         !round.seats[*round.own_seat].board.ending;
}

void add_board_picking(const Scene& scene, std::span<const BoardPlace> places, Page& page) {
  const RoundView& round = *scene.connection->round;
  for (int seat = 0; seat < std::ssize(places); ++seat) {
    if (seat == round.own_seat || round.seats[seat].standing.out()) continue;
    const Command pick = is_aiming(round) ? Command(requests::set_aim(v1::STRATEGY_MANUAL, seat))
                                          : set_field(&Form::watched_seat, std::optional(seat));
    page.widgets.push_back({"seat " + std::to_string(seat), places[seat].box, Hotspot{pick}});
  }
  if (!is_aiming(round)) return;
  for (const StrategyChoice& choice : strategy_choices)
    page.shortcuts.emplace(choice.key, requests::set_aim(choice.strategy));
  for (const auto seat : round.aim.attacker_seats())
    draw_mark(places[seat], scene.theme.warning, 0, page.canvas);
  if (round.aim.has_target_seat())
    draw_mark(places[round.aim.target_seat()], scene.theme.accent, 1, page.canvas);
}

void add_strategy_chooser(const Scene& scene, Rect bar, Page& page) {
  const v1::Strategy chosen = scene.connection->round->aim.strategy();
  for (const auto& [strategy, key, name, width] : strategy_choices) {
    const Rect box = bar.cut_left(width).inset(1, 2);
    page.panel(box);
    if (strategy == chosen)
      page.canvas.list.outline(page.canvas.stage.px(box), page.canvas.stage.px(1),
                               scene.theme.accent);
    page.text(box, legend_of(key) + "  " + name,
              {.size = small_text,
               .colour = strategy == chosen ? scene.theme.accent : scene.theme.quiet,
               .align = Align::centre});
    page.add(name, box, Hotspot{requests::set_aim(strategy)});
  }
}

}  // namespace linefall::client::ui
