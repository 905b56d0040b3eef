// A round as it is played or watched, from its countdown to its last boards.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "client/ui/aiming.hpp"
#include "client/ui/board_drawing.hpp"
#include "client/ui/chat.hpp"
#include "client/ui/match_menu.hpp"
#include "client/ui/pit_buttons.hpp"
#include "client/ui/screens.hpp"
#include "client/ui/streaks.hpp"
#include "client/ui/wording.hpp"

namespace linefall::client::ui {
namespace {

constexpr Rect top_bar{24, 8, 912, 28};
constexpr int name_room = 80;

void draw_controls(const Bindings& bindings, Rect column, Canvas& canvas) {
  std::vector<BindableAction> controls = all_key_maps().front().actions;
  std::erase_if(controls, [&](const BindableAction& control) {
    return keys_for(control.action, bindings).empty();
  });
  const int row_height = column.height / std::max(static_cast<int>(controls.size()), 1);
  for (const auto& [action, name] : controls) {
    Rect row = column.cut_top(row_height);
    const std::vector<Key> keys = keys_for(action, bindings);
    for (const Key key : keys) {
      // The first always shows. Others do while they leave room for the action's name.
      const bool fits =
          !is_on_gamepad(key) &&
          canvas.key_cap_width(legend_of(key)) + canvas.stage.px(name_room) <= row.width;
      if (key == keys.front() || fits) canvas.key_cap(row, legend_of(key), canvas.theme.text);
    }
    canvas.text(row, std::string(name), {.size = body_text, .colour = canvas.theme.quiet});
  }
}

// It is in the player's own well, which is still empty, and where their eyes already are.
void draw_countdown(const Scene& scene, const Rect& well, Canvas& canvas) {
  const int seconds = (ticks_per_second - 1 - scene.connection->round->tick) / ticks_per_second;
  Rect card = well.inset(canvas.stage.px(8));
  canvas.text(card.cut_top(card.height / 3), std::to_string(seconds),
              {.size = display_text,
               .colour = scene.theme.accent,
               .weight = Weight::bold,
               .align = Align::centre});
  if (!scene.connection->round->well.is_flat()) return;  // A pit's buttons show the keys.
  canvas.list.fill(card, scene.theme.panel);
  draw_controls(scene.bindings, card.inset(canvas.stage.px(10)), canvas);
}

std::string headline_of(const RoundView& round) {
  if (round.result) return outcome_text(round);
  if (round.is_paused) return "Paused";
  if (round.tick >= 0 && round.rules && round.rules->mode == Mode::ultra) {
    return clock_text(ultra_ticks - round.tick + ticks_per_second - 1);
  }
  if (round.tick >= 0) return clock_text(round.tick);
  if (round.own_seat) return "Get ready";
  return fmt::format("Starting in {}", (ticks_per_second - 1 - round.tick) / ticks_per_second);
}

void add_status_bar(const Scene& scene, Page& page) {
  const Connection& connection = *scene.connection;
  const RoundView& round = *connection.round;
  Rect bar = top_bar;
  Rect right = bar.cut_right(304);
  std::string title = (round.own_seat ? "" : "Watching   ·   ") + connection.room->name();
  if (round.first_to > 1) title += fmt::format("   ·   Round {}", round.number);
  const Rect left = bar.cut_left(304);
  if (!add_recent_chat(scene, left, page)) {
    if (is_aiming(round)) {
      add_strategy_chooser(scene, left, page);
    } else {
      page.text(left, title, {.size = small_text, .colour = scene.theme.quiet});
    }
  }
  page.text(bar, headline_of(round),
            {.size = body_text,
             .colour = scene.theme.text,
             .weight = Weight::bold,
             .align = Align::centre,
             .even_digits = !round.result});

  add_match_buttons(scene, right, page);
}

}  // namespace

void build_match(const Scene& scene, Page& page) {
  const RoundView& round = *scene.connection->round;
  Canvas& canvas = page.canvas;
  const int seats = static_cast<int>(round.seats.size());
  const std::vector<BoardPlace> places =
      lay_out_boards(seats, featured_seat(round, scene.form), round.well, canvas.stage);

  for (int seat = 0; seat < seats; ++seat) draw_board(scene, seat, places[seat], canvas);
  add_board_picking(scene, places, page);
  if (!round.well.is_flat()) add_pit_buttons(scene, page);
  if (!scene.form.preferences.reduce_motion) draw_streaks(round, places, scene.now, canvas);
  if (round.tick < 0 && round.own_seat && !round.result) {
    draw_countdown(scene, places[*round.own_seat].well.box, canvas);
  }
  if (round.is_paused && round.own_seat && round.tick >= 0) {
    draw_pause_notice(scene, places[*round.own_seat].well.box, canvas);
  }
  if (add_match_prompt(scene, top_bar, page)) {
    // A click on a board must not take the focus from the prompt.
    std::erase_if(page.widgets, [](const Widget& widget) {
      return std::holds_alternative<Hotspot>(widget.control);
    });
  } else {
    add_status_bar(scene, page);
  }
}

}  // namespace linefall::client::ui
