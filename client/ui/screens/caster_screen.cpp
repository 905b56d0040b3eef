#include "client/ui/screens/caster_screen.hpp"

#include <algorithm>
#include <vector>

#include "client/ui/board/board_drawing.hpp"
#include "client/ui/match/attack_chart.hpp"
#include "client/ui/match/scoreboard.hpp"
#include "client/ui/match/standings.hpp"
#include "client/ui/match/watch_controls.hpp"
#include "client/ui/match/watched_boards.hpp"
#include "client/ui/model/wording.hpp"

namespace linefall::client::ui {
namespace {

constexpr Time controls_time = std::chrono::seconds{3};
constexpr Time final_boards_time = std::chrono::seconds{3};
constexpr Rect cast_card{156, 46, 648, 462};
constexpr int max_cast_standings = 4;

// Whatever is drawn has one of these under it, so that nothing blends with the key colour.
void draw_cast_plate(const Rect& box, Canvas& canvas) {
  canvas.list.fill(box, canvas.theme.backdrop);
}

std::vector<BoardPlace> draw_cast_round(const Scene& scene, const RoundView& round, Page& page) {
  const Watching& watching = scene.form.watching;
  std::vector<BoardPlace> places =
      lay_out_watched(round, featured_seats(round, watching), page.canvas.stage);
  for (const BoardPlace& place : places) draw_cast_plate(place.box, page.canvas);
  if (round.seats.size() == 2 && round.format != v1::FORMAT_TEAMS) {
    for (BoardPlace& place : places) place.name = {};  // The scoreboard has the names and wins.
  }
  BoardsLook look = look_of(scene);
  if (watching.is_keyed) look.shows_streaks = false;  // They fly between the plates.
  draw_boards(round, places, look, page.canvas);
  draw_scoreboard(round, scene.connection->room->name(), page);
  return places;
}

void draw_cast_heading(const Scene& scene, const std::string& title, Rect box, Page& page) {
  page.text(box.cut_top(32), title,
            {.size = heading_text,
             .colour = scene.theme.text,
             .weight = Weight::bold,
             .align = Align::centre});
  page.text(box, waiting_text(scene.words, *scene.connection->room),
            {.size = body_text, .colour = scene.theme.quiet, .align = Align::centre});
}

void draw_cast_result(const Scene& scene, const RoundView& round, Page& page) {
  draw_scoreboard(round, scene.connection->room->name(), page);
  Rect card = cast_card;
  draw_cast_plate(page.canvas.stage.px(card), page.canvas);
  card = card.inset(16, 12);
  draw_cast_heading(scene, outcome_text(scene.words, round), card.cut_top(56), page);
  card.cut_top(add_standings(scene, round, max_cast_standings, card, page) - card.y + 4);
  draw_attack_chart(round, card, page);
}

void draw_cast_interval(const Scene& scene, Page& page) {
  const Rect card = cast_card.centred({640, 104});
  draw_cast_plate(page.canvas.stage.px(card), page.canvas);
  draw_cast_heading(scene, scene.connection->room->name(), card.inset(16, 24), page);
}

void add_cast_controls(const Scene& scene, std::vector<WatchControl>& controls) {
  controls.push_back({"key",
                      scene.words("Key colour"),
                      {Key::k, Key::pad_right_bumper},
                      [](Form& form) { form.watching.is_keyed = !form.watching.is_keyed; },
                      scene.form.watching.is_keyed});
  controls.push_back({"stop", scene.words("Exit"), {Key::escape, Key::pad_b}, [](Form& form) {
                        form.watching.is_casting = false;
                      }});
}

}  // namespace

bool can_cast(const Connection& connection) {
  const v1::Member* me = connection.me();
  const bool has_board =
      connection.round && connection.round->own_seat && !connection.match_ended_at;
  return me != nullptr && me->role() == v1::ROLE_SPECTATOR && !has_board;
}

bool is_casting(const Scene& scene) {
  return scene.form.watching.is_casting && scene.connection && can_cast(*scene.connection);
}

EditForm start_casting(const Scene& scene) {
  return [now = scene.now](Form& form) {
    form.watching.is_casting = true;
    form.watching.stirred_at = now;
  };
}

void build_caster(const Scene& scene, Page& page) {
  if (!scene.connection || !scene.connection->room) return;  // An overlay waits for them.
  const Connection& connection = *scene.connection;
  const Watching& watching = scene.form.watching;
  page.takes_focus = false;
  if (watching.is_keyed) page.canvas.list.backdrop = key_colour;
  const bool shows_controls =
      watching.stirred_at && scene.now < *watching.stirred_at + controls_time;

  std::vector<WatchControl> controls;
  const std::optional<RoundView>& round = connection.round;
  if (!round) {
    draw_cast_interval(scene, page);
  } else if (connection.match_ended_at &&
             scene.now >= *connection.match_ended_at + final_boards_time) {
    draw_cast_result(scene, *round, page);
  } else {
    const std::vector<BoardPlace> places = draw_cast_round(scene, *round, page);
    controls = round_controls(scene, *round);
    if (shows_controls) add_board_choosing(scene, *round, places, page);
  }
  add_cast_controls(scene, controls);
  add_watch_keys(controls, page);
  if (shows_controls) add_watch_bar(scene, controls, round && !round->well.is_flat(), page);
}

}  // namespace linefall::client::ui
