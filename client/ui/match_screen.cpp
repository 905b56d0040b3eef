// A round as it is played or watched, from its countdown to its last boards.
#include <fmt/format.h>

#include <array>
#include <utility>

#include "client/ui/board_drawing.hpp"
#include "client/ui/menu_parts.hpp"
#include "client/ui/screens.hpp"
#include "client/ui/streaks.hpp"
#include "client/ui/wording.hpp"

namespace linefall::client::ui {
namespace {

constexpr Rect top_bar{24, 8, 912, 28};

void draw_controls(const Bindings& bindings, Rect column, Canvas& canvas) {
  constexpr std::array<std::pair<Action, const char*>, 8> controls{{
      {Action::left, "Left"},
      {Action::right, "Right"},
      {Action::soft_drop, "Soft drop"},
      {Action::hard_drop, "Hard drop"},
      {Action::cw, "Turn right"},
      {Action::ccw, "Turn left"},
      {Action::flip, "Half turn"},
      {Action::hold, "Hold"},
  }};
  const int row_height = column.height / static_cast<int>(controls.size());
  for (const auto& [action, name] : controls) {
    Rect row = column.cut_top(row_height);
    for (const auto& [key, bound] : bindings) {
      if (bound == action) canvas.key_cap(row, legend_of(key), canvas.theme.text);
    }
    canvas.text(row, name, {.size = body_text, .colour = canvas.theme.quiet});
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
  canvas.list.fill(card, scene.theme.panel);
  draw_controls(scene.bindings, card.inset(canvas.stage.px(10)), canvas);
}

std::string headline_of(const RoundView& round) {
  if (round.result) return outcome_text(round);
  if (round.is_paused) return "Paused";
  if (round.tick >= 0) return clock_text(round.tick);
  if (round.own_seat) return "Get ready";
  return fmt::format("Starting in {}", (ticks_per_second - 1 - round.tick) / ticks_per_second);
}

bool would_forfeit(const RoundView& round) {
  return round.own_seat && !(round.result && round.result->match_over());
}

void add_status_bar(const Scene& scene, Page& page) {
  const Connection& connection = *scene.connection;
  const RoundView& round = *connection.round;
  Rect bar = top_bar;
  Rect right = bar.cut_right(304);
  std::string title = (round.own_seat ? "" : "Watching   ·   ") + connection.room->name();
  if (round.first_to > 1) title += fmt::format("   ·   Round {}", round.number);
  page.text(bar.cut_left(304), title, {.size = small_text, .colour = scene.theme.quiet});
  page.text(bar, headline_of(round),
            {.size = body_text,
             .colour = scene.theme.text,
             .weight = Weight::bold,
             .align = Align::centre,
             .even_digits = !round.result});

  const Command leave =
      would_forfeit(round) ? set_field(&Form::is_leaving_match, true) : leave_command(connection);
  page.takes_focus = false;
  page.add("leave", right.cut_right(104), Button{"Leave", leave, Key::escape});
  add_ping(connection, right.inset(16, 0), page);
}

// In the bar and not over the boards, since the match goes on meanwhile.
void add_leaving_bar(const Scene& scene, Page& page) {
  Rect bar = top_bar;
  page.add("forfeit", bar.cut_right(128),
           Button{"Leave", leave_command(*scene.connection), Key::l, true});
  bar.cut_right(8);
  page.add("stay", bar.cut_right(128),
           Button{"Stay", set_field(&Form::is_leaving_match, false), Key::escape});
  page.text(bar.inset(16, 0), "Leave, and forfeit the match?",
            {.size = body_text,
             .colour = scene.theme.warning,
             .weight = Weight::bold,
             .align = Align::right});
}

}  // namespace

void build_match(const Scene& scene, Page& page) {
  const RoundView& round = *scene.connection->round;
  Canvas& canvas = page.canvas;
  const int seats = static_cast<int>(round.seats.size());
  const std::vector<BoardPlace> places =
      lay_out_boards(seats, round.own_seat, round.well, canvas.stage);

  for (int seat = 0; seat < seats; ++seat) draw_board(round, seat, places[seat], canvas);
  draw_streaks(round, places, scene.now, canvas);
  if (round.tick < 0 && round.own_seat && !round.result) {
    draw_countdown(scene, places[*round.own_seat].well.box, canvas);
  }
  if (scene.form.is_leaving_match) {
    add_leaving_bar(scene, page);
  } else {
    add_status_bar(scene, page);
  }
}

}  // namespace linefall::client::ui
