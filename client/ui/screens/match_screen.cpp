// The match screen: a round that is played or watched, from its countdown to its last boards.
#include <algorithm>
#include <vector>

#include "client/core/round/countdown.hpp"
#include "client/core/round/round_facts.hpp"
#include "client/ui/board/board_drawing.hpp"
#include "client/ui/board/figures.hpp"
#include "client/ui/match/aiming.hpp"
#include "client/ui/match/chat_history.hpp"
#include "client/ui/match/match_menu.hpp"
#include "client/ui/match/pit_buttons.hpp"
#include "client/ui/match/touch_controls.hpp"
#include "client/ui/match/watch_controls.hpp"
#include "client/ui/match/watched_boards.hpp"
#include "client/ui/model/wording.hpp"
#include "client/ui/screens/caster_screen.hpp"
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"

namespace linefall::client::ui {
namespace {

constexpr Rect top_bar{24, 8, 912, 28};
constexpr int side_units = 364;
constexpr int name_room = 104;

void draw_controls(const Bindings& bindings, Rect column, Canvas& canvas) {
  std::vector<BindableAction> controls = flat_key_map().actions;
  std::erase_if(controls, [&](const BindableAction& control) {
    return keys_for(control.action, bindings).empty();
  });
  const int row_height = column.height / std::max(static_cast<int>(controls.size()), 1);
  for (const auto& [action, name] : controls) {
    Rect row = column.cut_top(row_height);
    const std::vector<Key> keys = keys_for(action, bindings);
    for (const Key key : keys) {
      // The first always shows. Others do while they leave room for the action's name.
      const bool fits = !is_on_gamepad(key) && canvas.key_cap_width(canvas.keyboard.label_of(key)) +
                                                       canvas.stage.px(name_room) <=
                                                   row.width;
      if (key == keys.front() || fits)
        canvas.key_cap(row, canvas.keyboard.label_of(key), canvas.theme.text);
    }
    canvas.text(row, canvas.words.of(name), {.size = body_text, .colour = canvas.theme.quiet});
  }
}

// It is in the player's own well, which is still empty, and where their eyes already are.
void draw_countdown(const Scene& scene, const Rect& well, Canvas& canvas) {
  const int seconds = seconds_to_start(scene.connection->round->tick);
  Rect card = well.inset(canvas.stage.px(8));
  canvas.text(card.cut_top(card.height / 3), std::to_string(seconds),
              {.size = display_text,
               .colour = scene.theme.accent,
               .weight = Weight::bold,
               .align = Align::centre});
  if (!scene.connection->round->well.is_flat()) return;  // A pit's buttons show the keys.
  const bool is_narrow = canvas.stage.is_compact() && well.width < canvas.stage.px(180);
  if (scene.form.uses_touch || is_narrow) return;
  canvas.list.fill(card, scene.theme.panel);
  draw_controls(scene.bindings, card.inset(canvas.stage.px(6)), canvas);
}

std::string headline_of(const Words& words, const RoundView& round) {
  if (std::string delay = delay_text(words, round); !delay.empty()) return delay;
  if (round.result) return outcome_text(words, round);
  if (round.tick < 0 && round.is_restarted) return words("The round starts again");
  if (round.tick < 0 && round.own_seat && !round.is_paused) return words("Get ready");
  return round_clock_text(words, round);
}

std::string match_title(const Words& words, const RoundView& round, const v1::RoomState& room) {
  if (room.can_warm_up()) return words("Warm-up   ·   Waiting for an opponent");
  const std::string title = is_watching(round) ? words("Watching {}", room.name()) : room.name();
  return round.first_to > 1 ? title + "   ·   " + words("Round {}", round.number) : title;
}

void add_status_bar(const Scene& scene, Page& page) {
  const Connection& connection = *scene.connection;
  const RoundView& round = *connection.round;
  Rect bar = top_bar;
  const Rect right = bar.cut_right(side_units);
  // The clock is centred, but a sentence needs all the room there is.
  const bool is_sentence = round.result || !delay_text(scene.words, round).empty();
  Rect left = bar.cut_left(is_sentence ? 256 : side_units);
  add_match_buttons(scene, right, left, page);
  if (!add_recent_chat(scene, left, page)) {
    if (is_aiming(round)) {
      add_strategy_chooser(scene, left, page);
    } else {
      page.text(left, match_title(scene.words, round, *connection.room),
                {.size = small_text, .colour = scene.theme.quiet});
    }
  }
  page.text(bar, headline_of(scene.words, round),
            {.size = body_text,
             .colour = scene.theme.text,
             .weight = Weight::bold,
             .align = Align::centre,
             .even_digits = !is_sentence});
}

// The one figure that matters most, since a small board has none beside it.
std::string compact_subtitle(const Scene& scene, const RoundView& round) {
  if (!is_watching(round)) {
    std::vector<Figure> figures = figures_beside(scene.words, round, *round.own_seat);
    if (figures.empty() && is_solo(round))
      figures = {figures_under(scene.words, round, *round.own_seat).back()};
    if (!figures.empty()) return figures.front().value + " " + figures.front().caption;
  }
  return match_title(scene.words, round, *scene.connection->room);
}

void add_compact_status_bar(const Scene& scene, Rect bar, Page& page) {
  const RoundView& round = *scene.connection->round;
  add_command_buttons(scene, bar, page);
  if (is_aiming(round)) add_strategy_button(scene, bar.cut_right(68), page);
  bar = bar.inset(4, 2);
  if (add_recent_chat(scene, bar, page)) return;
  const std::string headline = headline_of(scene.words, round);
  TextStyle style{.size = body_text, .colour = scene.theme.text, .weight = Weight::bold};
  if (round.tick < 0 || headline != round_clock_text(scene.words, round)) {
    style.wraps = true;
    page.text(bar, headline, style);
    return;
  }
  Rect first_line = bar.cut_top(bar.height / 2);
  style.even_digits = true;
  page.text(first_line.cut_left(56), headline, style);
  add_ping(*scene.connection, first_line, page);
  page.text(bar, compact_subtitle(scene, round), {.size = small_text, .colour = scene.theme.quiet});
}

void add_played_round(const Scene& scene, const RoundView& round, Page& page) {
  Canvas& canvas = page.canvas;
  const auto seats = static_cast<int>(round.seats.size());
  // A pit has buttons for the mouse too.
  const bool has_buttons = scene.form.uses_touch || !round.well.is_flat();
  const Size corner = has_buttons ? touch_block_size(round.well, canvas.stage) : Size{};
  const std::vector<BoardPlace> places =
      page.is_compact() ? lay_out_compact(seats, *round.own_seat, round.well, corner, canvas.stage)
                        : lay_out_boards(seats, round.own_seat, round.well, canvas.stage);
  draw_boards(round, places, look_of(scene), canvas);
  if (is_aiming(round)) add_aiming(scene, places, page);
  if (has_buttons && page.is_compact()) add_touch_controls(scene, round.well, page);
  if (has_buttons && !page.is_compact()) add_pit_buttons(scene, page);
  const Rect& well = places[*round.own_seat].well.box;
  if (round.tick < 0 && !round.result) draw_countdown(scene, well, canvas);
  if (is_paused_by_player(round) && round.tick >= 0) draw_pause_notice(scene, well, canvas);
}

void add_watched_round(const Scene& scene, const RoundView& round, Page& page) {
  std::vector<WatchControl> controls = round_controls(scene, round);
  if (can_cast(*scene.connection)) {
    controls.push_back(
        {"cast", scene.words("Caster view"), {Key::c, Key::pad_back}, start_casting(scene)});
  }
  add_watch_keys(controls, page);
  const Stage& stage = page.canvas.stage;
  const std::vector<int> featured = featured_seats(round, scene.form.watching);
  Rect area = under_compact_top_bar(stage);
  if (page.is_compact()) add_compact_watch_bar(controls, area, page);
  const std::vector<BoardPlace> places = page.is_compact()
                                             ? lay_out_watched(round, featured, area, stage)
                                             : lay_out_watched(round, featured, stage);
  draw_boards(round, places, look_of(scene), page.canvas);
  add_board_choosing(scene, round, places, page);
  if (!page.is_compact()) add_watch_bar(scene, controls, !round.well.is_flat(), page);
}

}  // namespace

void build_match(const Scene& scene, Page& page) {
  const RoundView& round = *scene.connection->round;
  if (is_watching(round)) {
    add_watched_round(scene, round, page);
  } else {
    add_played_round(scene, round, page);
  }
  const Rect bar = page.is_compact() ? compact_top_bar(page.canvas.stage) : top_bar;
  if (add_match_prompt(scene, bar, page)) {
    // A click on a board must not take the focus from the prompt.
    std::erase_if(page.widgets, [](const Widget& widget) {
      return std::holds_alternative<Hotspot>(widget.control);
    });
    page.shortcuts.clear();
  } else if (page.is_compact()) {
    add_compact_status_bar(scene, bar, page);
  } else {
    add_status_bar(scene, page);
  }
}

}  // namespace linefall::client::ui
