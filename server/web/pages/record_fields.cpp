#include "server/web/pages/record_fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "server/store/store.hpp"
#include "server/web/pages/page_text.hpp"

namespace linefall::server {
namespace {

// `first` is the player whose side is taken, or else the best placed.
std::string listed_result(const v1::MatchSummary& match, int first, bool takes_side) {
  if (match.players_size() == 1) return solo_result_text(match);
  if (match.aborted()) return "Stopped";
  const MatchPlayer& player = match.players(first);
  if (match.players_size() > 2) return takes_side ? place_text(player.place()) : "";
  const MatchPlayer& other = match.players(1 - first);
  if (!player.won() && !other.won()) return "Draw";
  const std::string verdict = player.won() ? "Won" : "Lost";
  if (match.ended_by() == v1::ENDED_BY_FORFEIT)
    return takes_side ? verdict + " by forfeit" : "Forfeit";
  return fmt::format("{}{}–{}", takes_side ? verdict + " " : "", player.wins(), other.wins());
}

Fields match_row(const Site& site, const v1::MatchSummary& match, const std::string& identity) {
  const auto& players = match.players();
  const auto own = std::ranges::find(players, identity, &MatchPlayer::identity);
  const bool takes_side = !identity.empty() && own != players.end();
  const int first = takes_side ? static_cast<int>(own - players.begin()) : 0;
  const bool is_decided = players.size() > 1 && std::ranges::any_of(players, &MatchPlayer::won);
  std::string outcome = "neutral";
  if (takes_side && is_decided) outcome = own->won() ? "won" : "lost";
  return {{"href", site.match_link(match.id())},
          {"first", players[first].name()},
          {"second", unless_empty(players.size() == 2 ? players[1 - first].name() : "")},
          {"others", unless_empty(players.size() > 2 ? std::to_string(players.size() - 1) : "")},
          {"game", game_text(match)},
          {"result", listed_result(match, first, takes_side)},
          {"outcome", outcome},
          {"change", takes_side ? rating_change_fields(*own) : FieldValue(false)},
          {"when", time_fields(match.ended_at_ms())}};
}

Fields ranking_row(const Site& site, const v1::Leaderboard::Entry& entry) {
  Fields row{{"rank", std::to_string(entry.rank())},
             {"name", entry.name()},
             {"href", site.player_link(entry.identity())},
             {"mark", unless_empty(entry.rating().provisional() ? "Provisional" : "")}};
  if (entry.has_rating()) {
    row["result"] = rating_text(entry.rating().value());
    row["wins"] = fmt::format("{} of {}", grouped_text(entry.rating().wins()),
                              grouped_text(entry.rating().matches()));
  } else {
    row["result"] = best_text(entry.best());
    row["when"] = time_fields(entry.best().ended_at_ms());
    if (!entry.best().match_id().empty()) row["match"] = site.match_link(entry.best().match_id());
  }
  return row;
}

}  // namespace

Fields name_fields(const Site& site, const MatchPlayer& player) {
  const bool has_key = !player.identity().empty();
  const std::string keyless =
      player.bot_level() == 0 ? "Guest" : fmt::format("Level {}", player.bot_level());
  return {{"name", player.name()},
          {"href", unless_empty(has_key ? site.player_link(player.identity()) : "")},
          {"mark", unless_empty(has_key ? "" : keyless)}};
}

Fields time_fields(std::int64_t at_ms) {
  return {{"exact", date_time_text(at_ms)}, {"age", age_text(at_ms, wall_clock_ms())}};
}

FieldValue rating_change_fields(const MatchPlayer& player) {
  if (!player.has_rating_change()) return false;
  const double change = player.rating_change();
  if (std::abs(change) <= 0.5) return Fields{{"amount", "±0"}, {"trend", "level"}};
  return Fields{{"amount", (change > 0 ? "+" : "−") + rating_text(std::abs(change))},
                {"trend", change > 0 ? "up" : "down"}};
}

Rows match_rows(const Site& site, const v1::MatchList& list, const std::string& identity) {
  Rows rows;
  rows.reserve(list.matches_size());
  for (const v1::MatchSummary& match : list.matches())
    rows.emplace_back(match_row(site, match, identity));
  return rows;
}

Rows ranking_rows(const Site& site, const v1::Leaderboard& board) {
  Rows rows;
  rows.reserve(board.entries_size());
  for (const v1::Leaderboard::Entry& entry : board.entries())
    rows.emplace_back(ranking_row(site, entry));
  return rows;
}

}  // namespace linefall::server
