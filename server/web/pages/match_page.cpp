// A finished match's page: its result, figures, rounds and chart, and the links to its replay.
#include <fmt/core.h>

#include <algorithm>

#include "server/web/pages/attack_chart.hpp"
#include "server/web/pages/match_figures.hpp"
#include "server/web/pages/page_routes.hpp"
#include "server/web/pages/page_text.hpp"
#include "server/web/pages/record_fields.hpp"
#include "server/web/parameters.hpp"
#include "server/web/public_data.hpp"

namespace linefall::server {
namespace {

// The player's name, or the team's.
std::string side_name(const MatchPlayer& player) {
  return player.team() == 0 ? player.name() : fmt::format("Team {}", player.team());
}

// Such as "ann wins". `winner` is empty if there is none.
struct MatchVerdict {
  std::string winner;
  std::string rest;

  std::string text() const { return winner.empty() ? rest : isolated(winner) + " " + rest; }
};

MatchVerdict verdict_on(const v1::MatchSummary& match) {
  if (match.aborted()) return {"", "The match was stopped"};
  const auto winner = std::ranges::find_if(match.players(), &MatchPlayer::won);
  if (winner == match.players().end()) return {"", "A draw"};
  return {side_name(*winner),
          match.ended_by() == v1::ENDED_BY_FORFEIT ? "wins by forfeit" : "wins"};
}

Fields duel_side(const Site& site, const MatchPlayer& player) {
  Fields side = name_fields(site, player);
  side["wins"] = std::to_string(player.wins());
  side["has_won"] = player.won();
  side["change"] = rating_change_fields(player);
  return side;
}

Fields solo_result(const Site& site, const v1::MatchSummary& match) {
  Fields solo = name_fields(site, match.players(0));
  solo["result"] = solo_result_text(match);
  solo["is_score"] = !goes_by_time(match.mode());
  return solo;
}

void add_result(const Site& site, const v1::MatchSummary& match, Fields& fields) {
  if (match.players_size() == 1) {
    fields["solo"] = solo_result(site, match);
    return;
  }
  const MatchVerdict verdict = verdict_on(match);
  fields["winner"] = unless_empty(verdict.winner);
  fields["verdict"] = verdict.rest;
  if (match.players_size() == 2) {
    fields["duel"] = Fields{{"left", duel_side(site, match.players(0))},
                            {"right", duel_side(site, match.players(1))}};
    return;
  }
  Rows members;
  for (const MatchPlayer& player : match.players()) {
    if (player.won() && player.team() != 0) members.emplace_back(name_fields(site, player));
  }
  fields["crowd"] = Fields{{"size", std::to_string(match.players_size())}, {"members", members}};
}

Fields round_row(const Site& site, const v1::MatchSummary& match, const v1::RoundResult& round) {
  const std::string number = std::to_string(round.number());
  Fields row{{"number", number},
             {"length", length_text(round.ticks())},
             {"href", site.match_link(match.id(), "", {{"round", number}})},
             {"watch", site.match_link(match.id(), "/replay", {{"round", number}})},
             {"ending", "Draw"}};
  if (round.ended_by() == v1::ENDED_BY_FORFEIT) row["ending"] = "Forfeit";
  if (round.ended_by() == v1::ENDED_BY_ABORT) row["ending"] = "Stopped";
  const auto winner = std::ranges::find_if(match.players(), [&](const MatchPlayer& player) {
    return std::ranges::count(round.winner_seats(), player.seat()) > 0;
  });
  row["winner"] = unless_empty(winner == match.players().end() ? "" : side_name(*winner));
  if (match.players_size() == 2) {
    const auto attack_of = [&](int index) {
      return round.seats().at(static_cast<int>(match.players(index).seat())).attack();
    };
    row["attack"] = fmt::format("{}–{}", attack_of(0), attack_of(1));
  }
  return row;
}

void add_rounds(const Site& site, const v1::MatchSummary& match, std::uint32_t charted,
                Fields& fields) {
  if (match.rounds() < 2 || match.round_results().empty()) return;
  Rows rows;
  rows.reserve(match.round_results_size());
  for (const v1::RoundResult& round : match.round_results()) {
    Fields row = round_row(site, match, round);
    row["is_current"] = round.number() == charted;
    rows.emplace_back(row);
  }
  fields["rounds"] = Fields{{"rows", rows}, {"is_cut", rows.size() < match.rounds()}};
}

std::string chart_heading(const v1::MatchSummary& match, std::uint32_t round) {
  if (match.players_size() == 1) return match.pit() ? "Layers cleared" : "Rows cleared";
  return match.rounds() > 1 ? fmt::format("Attack in round {}", round) : "Attack";
}

std::string duration_text(const v1::MatchSummary& match) {
  const std::string length = length_text(match.ticks());
  return match.rounds() > 1 ? fmt::format("{} rounds in {}", match.rounds(), length) : length;
}

}  // namespace

PageTitle match_title(const v1::MatchSummary& match) {
  const MatchPlayer& first = match.players(0);
  const std::string facts = fmt::format("{}. {}. {}, on {}.", game_text(match),
                                        rules_text(match.preset(), match.custom_rules()),
                                        duration_text(match), date_text(match.ended_at_ms()));
  if (match.players_size() == 1) {
    return {fmt::format("{} by {}: {}", game_text(match), isolated(first.name()),
                        solo_result_text(match)),
            facts};
  }
  const std::string verdict = verdict_on(match).text();
  if (match.players_size() > 2)
    return {fmt::format("{} · {} players", verdict, match.players_size()), facts};
  const MatchPlayer& second = match.players(1);
  return {fmt::format("{} {}–{} {}", isolated(first.name()), first.wins(), second.wins(),
                      isolated(second.name())),
          fmt::format("{}. {}", verdict, facts)};
}

HttpResponse match_page(Server& game, const Site& site, const std::string& id) {
  const v1::MatchSummary match = public_match(game, id);
  const std::uint32_t last = std::max(match.rounds(), 1U);
  const std::uint32_t round = number_parameter(site.request(), "round", 1U, last).value_or(last);
  // The room is left out: a rated match is public even where its room is not.
  Fields fields{{"game", game_text(match)},
                {"rules", rules_text(match.preset(), match.custom_rules())},
                {"duration", duration_text(match)},
                {"when", time_fields(match.ended_at_ms())},
                {"chart", attack_chart_fields(game, match, static_cast<int>(round))},
                {"chart_heading", chart_heading(match, round)}};
  if (match.has_replay()) {
    fields["replay"] = site.match_link(match.id(), "/replay");
    fields["download"] =
        site.link(fmt::format("/api/matches/{}/replay", percent_encode(match.id())));
  }
  add_result(site, match, fields);
  add_match_figures(site, match, fields);
  add_rounds(site, match, round, fields);
  return html_page(site, "match", match_title(match), std::move(fields));
}

}  // namespace linefall::server
