// How a match ended, and the way to the next one.
#include <fmt/format.h>

#include <algorithm>

#include "client/core/round_facts.hpp"
#include "client/ui/attack_chart.hpp"
#include "client/ui/caster_screen.hpp"
#include "client/ui/match_menu.hpp"
#include "client/ui/menu_parts.hpp"
#include "client/ui/record_wording.hpp"
#include "client/ui/room_wording.hpp"
#include "client/ui/screens.hpp"
#include "client/ui/standings.hpp"
#include "client/ui/wording.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

// In a crowd, the player's own row may be many pages down.
std::string own_place_text(const Words& words, const RoundView& round) {
  if (!round.own_seat || round.seats.size() <= 2 || round.result->aborted()) return {};
  const auto place = static_cast<int>(round.result->seats(*round.own_seat).match_place());
  return place > 1 ? words("You came {}", ordinal(words, place)) : "";
}

}  // namespace

void build_result(const Scene& scene, Page& page) {
  const Connection& connection = *scene.connection;
  const RoundView& round = *connection.round;
  const Words& words = scene.words;
  const std::optional<v1::MatchSaved>& saved = connection.records.last_saved;
  const bool is_saved = saved && saved->match().id() == round.match_id;
  std::string news = is_saved ? news_text(words, *saved, connection.identity) : "";
  if (news.empty()) news = own_place_text(words, round);
  add_heading(scene, outcome_text(words, round) + (news.empty() ? "" : "   ·   " + news),
              fmt::format("{}   ·   {}   ·   {}", connection.room->name(),
                          clock_text(static_cast<Tick>(round.result->ticks())),
                          next_match_text(words, connection)),
              page);

  Rect column = controls_area;
  add_again_button(scene, column, page);
  page.add("room", next_control(column),
           Button{words("Back to the room"), set_field(&Form::dismissed_match, round.match_id),
                  Key::escape});
  page.add("leave", next_control(column),
           Button{words("Leave"), leave_command(connection), Key::l});
  if (can_cast(connection)) {
    page.add("cast", next_control(column),
             Button{words("Caster view"), start_casting(scene), Key::c});
  }
  // Its place is kept, so that the chart does not move when the match has been saved.
  const Rect replay = next_control(column);
  if (is_saved && saved->match().has_replay()) {
    page.add("replay", replay,
             Button{words("Watch the replay"), FetchReplay{round.match_id}, Key::v});
  }

  const int top = std::max(add_standings(scene, round, max_seats, table_area, page), column.y) + 4;
  draw_attack_chart(
      round, {table_area.x, top, controls_area.right() - table_area.x, table_area.bottom() - top},
      page);
  add_footer(scene, page);
}

}  // namespace linefall::client::ui
