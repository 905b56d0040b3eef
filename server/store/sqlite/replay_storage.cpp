#include "server/store/sqlite/replay_storage.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "server/compete/rating_rules.hpp"
#include "server/match/refusal.hpp"
#include "server/store/sqlite/old_matches.hpp"
#include "server/store/sqlite/queries.hpp"
#include "server/store/sqlite/sql.hpp"

namespace linefall::server {
namespace {

// The stored tiers. A lower one is evicted first. "Valued" is rated, or a standing best.
constexpr int unplayed_tier = 0;
constexpr int unplayed_valued_tier = 1;
constexpr int played_tier = 2;
constexpr int played_valued_tier = 3;
constexpr int pinned_tier = 4;

// In whole pages, since that is the most that a row can take.
std::int64_t disk_bytes_for(const std::string& file) {
  constexpr int page_overhead_bytes = 64;
  return (std::ssize(file) / (database_page_bytes - page_overhead_bytes) + 1) * database_page_bytes;
}

// Any fresh key can have a rated forfeit or a best of one piece, so play counts for more.
int tier_of(const SQLite::Database& database, std::int64_t number) {
  SQLite::Statement people = sql::query(database, R"sql(
    SELECT rounds, pieces, lines, rated OR EXISTS (
      SELECT 1 FROM embargoes WHERE embargoes.match_number = number AND merit NOT NULL)
    FROM matches JOIN seats ON match_number = number WHERE number = ? AND bot_level = 0)sql",
                                        number);
  bool is_played = false;
  bool is_valued = is_a_best(database, number);
  while (people.executeStep()) {
    is_played = is_played || has_stacked({.rounds = people.getColumn(0).getInt64(),
                                          .pieces = people.getColumn(1).getInt64(),
                                          .lines = people.getColumn(2).getInt64()});
    is_valued = is_valued || people.getColumn(3).getInt() != 0;
  }
  if (is_played) return is_valued ? played_valued_tier : played_tier;
  return is_valued ? unplayed_valued_tier : unplayed_tier;
}

std::int64_t pinned_bytes(const SQLite::Database& database) {
  return *sql::number(database,
                      "SELECT sum(disk_bytes) FROM replay_shares WHERE tier = ? AND owner != ''",
                      pinned_tier);
}

// Of a tier's largest owner or of its newcomers, whichever is further over its share.
struct Excess {
  std::int64_t load = 0;  // The limit under which they would be just within their share.
  std::optional<std::int64_t> replay;  // Their next to go; nothing if they are within it.
};

Excess excess_in(const SQLite::Database& database, int tier, std::int64_t limit_bytes) {
  SQLite::Statement largest = sql::query(database, R"sql(
    SELECT owner, disk_bytes FROM replay_shares INDEXED BY largest_replay_shares
    WHERE tier = ? AND owner != '' ORDER BY disk_bytes DESC)sql",
                                         tier);
  if (!largest.executeStep()) return {};
  const std::int64_t owners_load = largest.getColumn(1).getInt64() * owner_share_divisor;
  const std::int64_t newcomers_load =
      sql::number(database, "SELECT disk_bytes FROM replay_shares WHERE tier = ? AND owner = ''",
                  tier)
          .value_or(0) *
      newcomers_share_divisor;
  const std::int64_t load = std::max(owners_load, newcomers_load) /
                            (tier == played_valued_tier ? valued_share_factor : 1);
  if (load <= limit_bytes) return {};
  if (owners_load >= newcomers_load) {
    return {load, sql::number(database, R"sql(
      SELECT match_number FROM eviction_order INDEXED BY evictions_by_owner
      WHERE tier = ? AND owner = ? ORDER BY match_number)sql",
                              tier, largest.getColumn(0).getString())};
  }
  // Nothing tells one newcomer from another, but a flood is made of short games.
  return {load, sql::number(database, R"sql(
    SELECT match_number FROM eviction_order INDEXED BY evictions_of_newcomers
    WHERE tier = ? AND newcomers ORDER BY day, pieces, match_number)sql",
                            tier)};
}

// Nothing if only pinned ones are left.
std::optional<std::int64_t> next_to_evict(const SQLite::Database& database, int new_tier,
                                          std::int64_t limit_bytes) {
  SQLite::Statement oldest = sql::query(database, R"sql(
    SELECT tier, match_number FROM eviction_order INDEXED BY evictions_by_age
    WHERE tier < ? ORDER BY tier, match_number)sql",
                                        pinned_tier);
  if (!oldest.executeStep()) return std::nullopt;
  const int lowest = oldest.getColumn(0).getInt();
  Excess excess = excess_in(database, lowest, limit_bytes);
  // A flood of valued matches must not push out all that are merely played.
  if (lowest == played_tier && (!excess.replay || new_tier == played_valued_tier)) {
    const Excess valued = excess_in(database, played_valued_tier, limit_bytes);
    if (valued.load > excess.load) excess = valued;
  }
  return excess.replay.value_or(oldest.getColumn(1).getInt64());
}

void evict_down_to(SQLite::Database& database, std::int64_t bytes, int new_tier,
                   std::int64_t limit_bytes) {
  while (*sql::number(database, "SELECT disk_bytes FROM replay_usage") > bytes) {
    const auto number = next_to_evict(database, new_tier, limit_bytes);
    if (!number) return;
    complete_old_match(database, *number);
    sql::run(database, "DELETE FROM replays WHERE match_number = ?", number);
  }
}

// Its owner is the player who has the most already, or else the oldest key, so that changing
// partners does not spread a flood over many owners.
void add_to_eviction_order(SQLite::Database& database, std::int64_t number, int tier,
                           std::int64_t bytes) {
  sql::run(database, R"sql(
    WITH people AS (
      SELECT seat, seats.pieces, first_match_ms,
             coalesce('key ' || player, 'guest ' || seats.name) AS who
      FROM seats LEFT JOIN players ON id = player WHERE match_number = ?1 AND bot_level = 0)
    INSERT INTO eviction_order (match_number, tier, disk_bytes, owner, newcomers, day, pieces)
    SELECT ?1, ?2, ?3,
           coalesce((SELECT who FROM people
                     LEFT JOIN replay_shares ON replay_shares.tier = ?2 AND owner = who
                     ORDER BY disk_bytes DESC, first_match_ms NULLS LAST, seat), 'bots'),
           NOT EXISTS (SELECT 1 FROM people WHERE first_match_ms <= ended_at_ms - ?4),
           ended_at_ms / 86400000, coalesce((SELECT max(pieces) FROM people), 0)
    FROM matches WHERE number = ?1)sql",
           number, tier, bytes, new_key_ms);
}

void set_tier(SQLite::Database& database, std::int64_t number, int tier) {
  sql::run(database, "UPDATE eviction_order SET tier = ?1 WHERE match_number = ?2 AND tier != ?1",
           tier, number);
}

}  // namespace

void keep_replay(SQLite::Database& database, std::int64_t number, const std::string& file,
                 std::int64_t limit_bytes) {
  const std::int64_t bytes = disk_bytes_for(file);
  const bool is_kept = !file.empty() && pinned_bytes(database) + bytes <= limit_bytes;
  const int tier = tier_of(database, number);
  // First, so that the new one takes the pages that these leave.
  evict_down_to(database, limit_bytes - (is_kept ? bytes : 0), tier, limit_bytes);
  if (!is_kept) return;
  sql::run(database, "INSERT INTO replays (match_number, disk_bytes, file) VALUES (?, ?, ?)",
           number, bytes, sql::Blob{file});
  add_to_eviction_order(database, number, tier, bytes);
}

void update_replay_tier(SQLite::Database& database, std::int64_t number) {
  if (!is_pinned(database, number)) set_tier(database, number, tier_of(database, number));
}

void pin_replay(SQLite::Database& database, const v1::AdminOrder::Pin& order,
                std::int64_t limit_bytes) {
  const auto number =
      sql::number(database, "SELECT number FROM matches WHERE id = ?", order.match_id());
  if (!number)
    throw Refusal(v1::ERROR_CODE_NO_SUCH_RECORD, "records.no_such_match", "there is no such match");
  if (order.unpin()) {
    set_tier(database, *number, tier_of(database, *number));
    return;
  }
  if (is_pinned(database, *number)) return;
  const auto bytes =
      sql::number(database, "SELECT disk_bytes FROM replays WHERE match_number = ?", number);
  if (!bytes) throw Refusal(v1::ERROR_CODE_NO_SUCH_RECORD, missing_replay_reason());
  if (const std::int64_t most = limit_bytes / pinned_share_divisor;
      pinned_bytes(database) + *bytes > most) {
    throw Refusal(v1::ERROR_CODE_FULL, "admin.pin_limit",
                  "pinned replays may take {} KiB, which is half of replay_limit_mib: "
                  "unpin one, or raise that",
                  most / 1024);
  }
  set_tier(database, *number, pinned_tier);
}

bool is_pinned(const SQLite::Database& database, std::int64_t number) {
  return sql::number(database, "SELECT tier FROM eviction_order WHERE match_number = ?", number) ==
         pinned_tier;
}

}  // namespace linefall::server
