#include "client/ui/screens/match_details.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "client/ui/match/round_table.hpp"
#include "client/ui/model/record_wording.hpp"
#include "client/ui/toolkit/menu_parts.hpp"

namespace linefall::client::ui {
namespace {

std::string match_facts_text(const Words& words, const v1::MatchSummary& match,
                             const std::string& whose) {
  std::vector<std::string> parts{result_text(words, match, whose)};
  if (match.ended_by() == v1::ENDED_BY_PLAY) parts.push_back(words("Played to the end"));
  if (match.ended_by() == v1::ENDED_BY_FORFEIT && match.players_size() == 2) {
    parts.push_back(words("Rounds won: {}–{}", match.players(0).wins(), match.players(1).wins()));
  }
  parts.push_back(rounds_text(words, match.rounds(), match.ticks()));
  std::erase(parts, "");
  return fmt::to_string(fmt::join(parts, "   ·   "));
}

RoundTable recorded_round_table(const v1::MatchSummary& match, const std::string& whose) {
  RoundTable table{.rounds = match.round_results()};
  const bool is_duel = match.players_size() == 2;
  for (const v1::MatchSummary::Player& player : match.players()) {
    const bool is_guest = player.identity().empty() && player.bot_level() == 0;
    table.players[player.seat()] = {player.name(), player.team(), name_mark(is_guest, false)};
    if (is_duel || table.shown_seats.empty()) {
      table.shown_seats.push_back(player.seat());
    } else if (!whose.empty() && player.identity() == whose) {
      table.shown_seats.front() = player.seat();
    }
  }
  return table;
}

}  // namespace

Command replay_command(const v1::MatchSummary& match, const Words& words) {
  if (match.has_replay()) return FetchReplay{match.id()};
  return Refuse{words("The server no longer keeps that match's replay.")};
}

void add_match_details(const Scene& scene, const v1::MatchSummary& match, const std::string& whose,
                       Page& page) {
  const Words& words = scene.words;
  Rect area = table_area;
  Rect title = area.cut_top(36);
  const Rect button = title.cut_right(208);
  page.text(title, players_text(words, match),
            {.size = heading_text, .colour = scene.theme.text, .weight = Weight::bold});
  page.text(area.cut_top(32), match_facts_text(words, match, whose),
            {.size = body_text, .colour = scene.theme.quiet});
  page.add("replay", button,
           Button{words("Watch the replay"), replay_command(match, scene.words), Key::v});
  add_note(unearned_rating_text(words, match, whose), page);
  if (match.round_results().empty()) {
    add_caption(area, words("The rounds of this match were not recorded."), page);
  } else {
    add_round_table(scene, recorded_round_table(match, whose), area, page);
  }
}

}  // namespace linefall::client::ui
