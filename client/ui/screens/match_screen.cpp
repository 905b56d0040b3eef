// The match screen: a round that is played or watched, from its countdown to its last boards.
#include <algorithm>
#include <vector>

#include "client/core/round/countdown.hpp"
#include "client/ui/board/board_drawing.hpp"
#include "client/ui/board/figures.hpp"
#include "client/ui/match/aiming.hpp"
#include "client/ui/match/chat.hpp"
#include "client/ui/match/match_menu.hpp"
#include "client/ui/match/pit_buttons.hpp"
#include "client/ui/match/watch_controls.hpp"
#include "client/ui/match/watched_boards.hpp"
#include "client/ui/model/wording.hpp"
#include "client/ui/screens/caster_screen.hpp"
#include "client/ui/screens/screens.hpp"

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
      const bool fits =
          !is_on_gamepad(key) &&
          canvas.key_cap_width(legend_of(key)) + canvas.stage.px(name_room) <= row.width;
      if (key == keys.front() || fits) canvas.key_cap(row, legend_of(key), canvas.theme.text);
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

void add_played_round(const Scene& scene, const RoundView& round, Page& page) {
  Canvas& canvas = page.canvas;
  const std::vector<BoardPlace> places = lay_out_boards(static_cast<int>(round.seats.size()),
                                                        round.own_seat, round.well, canvas.stage);
  draw_boards(round, places, look_of(scene), canvas);
  if (is_aiming(round)) add_aiming(scene, places, page);
  if (!round.well.is_flat()) add_pit_buttons(scene, page);
  const Rect& well = places[*round.own_seat].well.box;
  if (round.tick < 0 && !round.result) draw_countdown(scene, well, canvas);
  if (is_paused_by_player(round) && round.tick >= 0) draw_pause_notice(scene, well, canvas);
}

void add_watched_round(const Scene& scene, const RoundView& round, Page& page) {
  const std::vector<BoardPlace> places =
      lay_out_watched(round, featured_seats(round, scene.form.watching), page.canvas.stage);
  draw_boards(round, places, look_of(scene), page.canvas);
  add_board_choosing(scene, round, places, page);
  std::vector<WatchControl> controls = round_controls(scene, round);
  if (can_cast(*scene.connection)) {
    controls.push_back(
        {"cast", scene.words("Caster view"), {Key::c, Key::pad_back}, start_casting(scene)});
  }
  add_watch_keys(controls, page);
  add_watch_bar(scene, controls, !round.well.is_flat(), page);
}

}  // namespace

void build_match(const Scene& scene, Page& page) {
  const RoundView& round = *scene.connection->round;
  if (is_watching(round)) {
    add_watched_round(scene, round, page);
  } else {
    add_played_round(scene, round, page);
  }
  if (add_match_prompt(scene, top_bar, page)) {
    // A click on a board must not take the focus from the prompt.
    std::erase_if(page.widgets, [](const Widget& widget) {
      return std::holds_alternative<Hotspot>(widget.control);
    });
    page.shortcuts.clear();
  } else {
    add_status_bar(scene, page);
  }
}

}  // namespace linefall::client::ui
