#include "server/store/sqlite/rating_history_query.hpp"

#include <algorithm>

#include "server/store/sqlite/sql.hpp"

namespace linefall::server {
namespace {

// Only changes are stored, so it works back from the present value. It reads no row of a private
// match, or of one under embargo, so neither can show as a step.
std::vector<RatingPoint> read_rating_points(const SQLite::Database& database,
                                            const std::string& identity, bool is_pit) {
  SQLite::Statement rating = sql::query(database, R"sql(
    SELECT player, value, ratings.matches FROM players
    CROSS JOIN ratings ON pit = ? AND player = id WHERE identity = ?)sql",
                                        is_pit, identity);
  if (!rating.executeStep()) return {};
  double value = rating.getColumn(1).getDouble();
  // Pit matches from before the pit had a rating of its own are past this count.
  const auto most = std::min<std::size_t>(rating.getColumn(2).getUInt(), max_rating_changes);

  SQLite::Statement changes =
      sql::query(database, R"sql(
    SELECT ended_at_ms, rating_change
    FROM (SELECT match_number AS newest FROM appearances WHERE player = ?1 AND public = 1
          ORDER BY 1 DESC LIMIT ?2)
    CROSS JOIN matches ON number = newest AND rated AND pit = ?3
    CROSS JOIN seats ON match_number = newest AND player = ?1 AND rating_change != 0
    ORDER BY newest DESC LIMIT ?4)sql",
                 rating.getColumn(0).getInt64(), max_searched_matches, is_pit, most);
  std::vector<RatingPoint> points;
  while (changes.executeStep()) {
    points.push_back({changes.getColumn(0).getInt64(), value});
    value -= changes.getColumn(1).getDouble();
  }
  if (!points.empty()) points.push_back({points.back().at_ms, value});
  std::ranges::reverse(points);
  return points;
}

}  // namespace

RatingHistory read_rating_history(const SQLite::Database& database, const std::string& identity) {
  return {.flat = read_rating_points(database, identity, false),
          .pit = read_rating_points(database, identity, true)};
}

}  // namespace linefall::server
