#include "client/ui/match/scoreboard.hpp"

#include <algorithm>
#include <vector>

#include "client/core/round/round_facts.hpp"
#include "client/ui/board/figures.hpp"
#include "client/ui/match/match_layout.hpp"
#include "client/ui/model/name_marks.hpp"

namespace linefall::client::ui {
namespace {

constexpr Rect scoreboard_area{8, 2, 944, 42};

// `seat` is any of the side's. The score goes next to the clock.
void draw_scored_side(const RoundView& round, int seat, Rect box, bool is_left, Page& page) {
  const Theme& theme = page.canvas.theme;
  const v1::RoundStarted::Seat& player = round.seats[seat].player;
  const unsigned team = player.team();
  const bool is_narrow = page.canvas.stage.is_tall();
  const int score_width = is_narrow ? 32 : 48;
  const Rect score = is_left ? box.cut_right(score_width) : box.cut_left(score_width);
  page.canvas.list.fill(page.canvas.stage.px(score), theme.line);
  page.text(
      score, std::to_string(wins_of(round, seat)),
      {.size = heading_text, .colour = theme.text, .weight = Weight::bold, .align = Align::centre});
  if (const NameMark mark = name_mark(round.seats[seat]); team == 0 && mark != NameMark::none) {
    // The left name is aligned to the right, and its mark goes next to it.
    const Rect room = is_left ? box.cut_right(24) : box.cut_left(24);
    draw_name_mark(mark, page.canvas.stage.px(room.centred({16, room.height})), page.canvas);
  }
  page.text(box.inset(is_narrow ? 4 : 12, 0),
            team == 0 ? player.name() : page.canvas.words("Team {}", team),
            {.size = is_narrow ? small_text : heading_text,
             .colour = team == 0 ? theme.text : theme.colour_of_team(team),
             .weight = Weight::bold,
             .align = is_left ? Align::right : Align::left});
}

void draw_round_clock(const RoundView& round, Rect box, Page& page) {
  const Theme& theme = page.canvas.theme;
  const Words& words = page.canvas.words;
  if (round.first_to > 1) {
    page.text(box.cut_bottom(16), words("Round {} · First to {}", round.number, round.first_to),
              {.size = small_text, .colour = theme.quiet, .align = Align::centre});
  }
  page.text(box, round_clock_text(words, round),
            {.size = body_text,
             .colour = theme.text,
             .weight = Weight::bold,
             .align = Align::centre,
             .even_digits = true});
}

}  // namespace

void draw_scoreboard(const RoundView& round, const std::string& room_name, Page& page) {
  const Theme& theme = page.canvas.theme;
  const Stage& stage = page.canvas.stage;
  Rect middle = stage.is_compact() ? compact_top_bar(stage) : scoreboard_area;
  page.panel(middle);
  const int side = (middle.width - (stage.is_tall() ? 136 : 192)) / 2;
  const Rect left = middle.cut_left(side);
  const Rect right = middle.cut_right(side);
  draw_round_clock(round, middle.inset(0, 3), page);

  if (const auto sides = two_sides_of(round)) {
    draw_scored_side(round, sides->left.front(), left, true, page);
    draw_scored_side(round, sides->right.front(), right, false, page);
    return;
  }
  const int size = stage.is_tall() ? small_text : body_text;
  page.text(left.inset(12, 4), room_name,
            {.size = size, .colour = theme.text, .weight = Weight::bold});
  if (round.seats.size() == 1 || round.result) return;
  page.text(right.inset(12, 4),
            page.canvas.words("{} of {} still in", count_still_in(round), round.seats.size()),
            {.size = size,
             .colour = theme.text,
             .align = Align::right,
             .even_digits = true,
             .wraps = true});
}

}  // namespace linefall::client::ui
