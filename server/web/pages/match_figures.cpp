#include "server/web/pages/match_figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "server/web/pages/page_text.hpp"
#include "server/web/pages/record_fields.hpp"

namespace linefall::server {
namespace {

struct ShownFigure {
  std::string label;
  std::string text;
  double size = 0;  // Only to compare with another player's.
};

// What only the rounds' results tell. Nothing if the record lacks some of them.
std::optional<v1::Figures> summed_rounds(const v1::MatchSummary& match, const MatchPlayer& player) {
  if (static_cast<std::uint32_t>(match.round_results_size()) != match.rounds()) return std::nullopt;
  v1::Figures sum;
  for (const v1::RoundResult& round : match.round_results()) {
    const v1::Figures& seat = round.seats().at(static_cast<int>(player.seat()));
    sum.set_ticks(sum.ticks() + seat.ticks());
    sum.set_received(sum.received() + seat.received());
    sum.set_knockouts(sum.knockouts() + seat.knockouts());
  }
  return sum;
}

// Every player of one match gets the same labels.
std::vector<ShownFigure> shown_figures(const v1::MatchSummary& match, const MatchPlayer& player) {
  const bool is_solo = match.players_size() == 1;
  const bool is_crowd = match.players_size() > 2;
  const std::optional<v1::Figures> sum = summed_rounds(match, player);
  // Among more than two, a board may have stopped long before the match did.
  const bool knows_ticks = sum || !is_crowd;
  const std::uint32_t ticks = sum ? sum->ticks() : match.ticks();
  const double divisor = std::max(ticks, 1U);

  std::vector<ShownFigure> figures;
  const auto add_count = [&](const char* label, std::uint64_t count) {
    figures.push_back({label, grouped_text(count), static_cast<double>(count)});
  };
  if (is_crowd && match.rounds() > 1) add_count("Rounds won", player.wins());
  if (is_crowd && sum) add_count("Knockouts", sum->knockouts());
  if (knows_ticks) {
    figures.push_back({"Pieces a second", pieces_per_second_text(player.pieces(), ticks),
                       player.pieces() / divisor});
  }
  if (knows_ticks && !is_solo) {
    figures.push_back({"Attack a minute", attack_per_minute_text(player.attack(), ticks),
                       player.attack() / divisor});
  }
  if (!is_solo) {
    add_count("Attack", player.attack());
    add_count("Sent", player.sent());
    if (sum) add_count("Received", sum->received());
  }
  add_count(match.pit() ? "Layers" : "Rows", player.lines());
  add_count("Pieces", player.pieces());
  if (is_solo) {
    add_count("Score", player.score());
    figures.push_back({"Time", stopwatch_text(match.ticks())});
  }
  return figures;
}

Rows figure_rows(const std::vector<ShownFigure>& figures) {
  Rows rows;
  rows.reserve(figures.size());
  for (const ShownFigure& figure : figures)
    rows.emplace_back(Fields{{"label", figure.label}, {"value", figure.text}});
  return rows;
}

Fields duel_comparison(const v1::MatchSummary& match) {
  const std::vector<ShownFigure> left = shown_figures(match, match.players(0));
  const std::vector<ShownFigure> right = shown_figures(match, match.players(1));
  Rows rows;
  rows.reserve(left.size());
  for (std::size_t index = 0; index < left.size(); ++index) {
    const double both = left[index].size + right[index].size;
    rows.emplace_back(
        Fields{{"label", left[index].label},
               {"left", left[index].text},
               {"right", right[index].text},
               {"share", fmt::format("{:.1f}", both > 0 ? 100 * left[index].size / both : 50)}});
  }
  return {{"left_name", match.players(0).name()},
          {"right_name", match.players(1).name()},
          {"rows", rows}};
}

Fields standings_table(const Site& site, const v1::MatchSummary& match) {
  Rows rows;
  rows.reserve(match.players_size());
  for (const MatchPlayer& player : match.players()) {
    Fields row = name_fields(site, player);
    row["place"] = place_text(player.place());
    row["has_won"] = player.won();
    row["team"] = unless_empty(player.team() == 0 ? "" : std::to_string(player.team()));
    row["figures"] = figure_rows(shown_figures(match, player));
    rows.emplace_back(row);
  }
  return {{"columns", figure_rows(shown_figures(match, match.players(0)))}, {"rows", rows}};
}

}  // namespace

void add_match_figures(const Site& site, const v1::MatchSummary& match, Fields& fields) {
  if (match.players_size() == 1) {
    fields["tiles"] = figure_rows(shown_figures(match, match.players(0)));
  } else if (match.players_size() == 2) {
    fields["comparison"] = duel_comparison(match);
  } else {
    fields["standings"] = standings_table(site, match);
  }
}

}  // namespace linefall::server
