#include "server/store/writing.hpp"

#include <algorithm>
#include <array>

#include "common/replay/replay_file.hpp"
#include "common/rules/presets.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"
#include "server/lobby/numbered_name.hpp"
#include "server/store/reading.hpp"
#include "server/store/sql.hpp"

namespace linefall::server {
namespace {

// One seat, over all the rounds.
struct SeatTotals {
  std::optional<std::int64_t> player;
  bool won = false;
  std::int64_t ticks = 0;
  std::int64_t pieces = 0;
  std::int64_t lines = 0;
  std::int64_t attack = 0;
  std::int64_t sent = 0;
  std::int64_t received = 0;
  std::int64_t knockouts = 0;
  std::int64_t score = 0;
  std::optional<double> rating_change;
};

SeatTotals totals_of(const MatchRecord& record, int seat) {
  SeatTotals totals;
  const auto& winners = record.last_result().match_winner_seats();
  totals.won = std::ranges::count(winners, static_cast<std::uint32_t>(seat)) > 0;
  for (const v1::Replay::Round& round : record.replay.rounds()) {
    const v1::RoundEnded::Seat& result = round.result().seats(seat);
    const std::uint32_t ticks = round.result().ticks();
    totals.ticks += result.has_ending() ? std::min(ticks, result.ending().tick()) : ticks;
    totals.pieces += result.tally().pieces();
    totals.lines += result.tally().lines();
    totals.attack += result.tally().attack();
    totals.sent += result.rows_sent();
    totals.received += result.tally().received();
    totals.knockouts += result.knockouts();
    totals.score += static_cast<std::int64_t>(result.tally().score());
  }
  return totals;
}

std::string mode_name_in(const v1::Rules& rules) {
  const auto mode = std::ranges::find(rules.settings(), "mode", &v1::Setting::name);
  return mode == rules.settings().end() ? "versus" : mode->value();
}

class MatchWriter {
 public:
  MatchWriter(SQLite::Database& database, const MatchRecord& record)
      : database_(database),
        record_(record),
        replay_(record.replay),
        rules_(rules_of(replay_)),
        mode_(mode_name_in(replay_.rules())) {
    for (int seat = 0; seat < replay_.players_size(); ++seat)
      seats_.push_back(totals_of(record, seat));
    for (const v1::Replay::Round& round : replay_.rounds()) ticks_ += round.result().ticks();
  }

  // Gives the match's number.
  std::int64_t write(std::vector<NamedPlayer>& players) {
    for (int seat = 0; seat < replay_.players_size(); ++seat) {
      const v1::Replay::Player& entrant = replay_.players(seat);
      if (entrant.identity().empty()) continue;
      seats_[seat].player = enter_player(players.emplace_back(name_after_match(entrant)));
    }
    const bool is_rated = record_.is_rated && !record_.is_aborted() && is_between_two_keys();
    if (is_rated) rate();
    add_match(is_rated);
    for (int seat = 0; seat < replay_.players_size(); ++seat) add_seat(seat);
    if (const auto merit = solo_merit()) offer_best(*merit);
    return number_;
  }

 private:
  NamedPlayer name_after_match(const v1::Replay::Player& entrant) const {
    NamedPlayer player{.identity = entrant.identity()};
    SQLite::Statement known =
        sql::query(database_, "SELECT name FROM players WHERE identity = ?", player.identity);
    if (known.executeStep()) player.name = known.getColumn(0).getString();
    // Neither a second window, which a room numbers, nor a fresh profile is a wish for a new name.
    const bool is_unchosen = is_numbered_form(entrant.name(), player.name) ||
                             entrant.name() == default_player_name ||
                             is_numbered_form(entrant.name(), default_player_name);
    if (!player.name.empty() && is_unchosen) return player;
    // The name was free when they came, but another key may have finished with it since.
    player.name = free_name(player, entrant.name(), [&](const std::string& key) {
      return sql::number(database_, "SELECT id FROM players WHERE name_key = ? AND identity != ?",
                         key, entrant.identity())
          .has_value();
    });
    return player;
  }

  std::int64_t enter_player(const NamedPlayer& player) {
    sql::run(database_, R"sql(
      INSERT INTO players (identity, name, name_key) VALUES (?1, ?2, ?3)
      ON CONFLICT (identity) DO UPDATE SET name = ?2, name_key = ?3 WHERE name != ?2)sql",
             player.identity, player.name, comparison_key(player.name));
    return *sql::number(database_, "SELECT id FROM players WHERE identity = ?", player.identity);
  }

  bool is_between_two_keys() const {
    return seats_.size() == 2 && seats_[0].player && seats_[1].player &&
           seats_[0].player != seats_[1].player;
  }

  void rate() {
    const std::int64_t now_ms = replay_.ended_at_ms();
    const std::array before{rating_at(database_, *seats_[0].player, now_ms),
                            rating_at(database_, *seats_[1].player, now_ms)};
    const bool is_draw = seats_[0].won == seats_[1].won;
    for (const int own : {0, 1}) {
      SeatTotals& seat = seats_[own];
      const std::array game{
          glicko2::Game{before[1 - own], is_draw ? 0.5 : static_cast<double>(seat.won)}};
      const glicko2::Rating after = glicko2::after_games(before[own], game);
      seat.rating_change = after.value - before[own].value;
      sql::run(database_, R"sql(
        INSERT INTO ratings (player, value, deviation, volatility, rated_at_ms, matches, wins)
        VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6)
        ON CONFLICT (player) DO UPDATE SET value = ?2, deviation = ?3, volatility = ?4,
          rated_at_ms = ?5, matches = matches + 1, wins = wins + ?6)sql",
               seat.player, after.value, after.deviation, after.volatility, now_ms, seat.won);
    }
  }

  void add_match(bool is_rated) {
    sql::run(database_, R"sql(
      INSERT INTO matches (id, ended_at_ms, room, public, rules_version, preset, custom_rules, mode,
                           pit, format, first_to, rounds, ticks, rated, aborted)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))sql",
             replay_.match_id(), replay_.ended_at_ms(), record_.room, record_.is_public,
             replay_.rules().version(), replay_.rules().preset(), record_.has_custom_rules, mode_,
             rules_.is_pit(), replay_.format(), replay_.first_to(), replay_.rounds_size(), ticks_,
             is_rated, record_.is_aborted());
    number_ = database_.getLastInsertRowid();
  }

  void add_seat(int index) {
    const SeatTotals& seat = seats_[index];
    const v1::Replay::Player& entrant = replay_.players(index);
    const v1::RoundEnded::Seat& last = record_.last_result().seats(index);
    sql::run(database_, R"sql(
      INSERT INTO seats (match_number, seat, player, name, team, bot_level, place, won, wins, ticks,
                         pieces, lines, attack, sent, received, knockouts, score, rating_change)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))sql",
             number_, index, seat.player, entrant.name(), entrant.team(), entrant.bot_level(),
             last.match_place(), seat.won, last.wins(), seat.ticks, seat.pieces, seat.lines,
             seat.attack, seat.sent, seat.received, seat.knockouts, seat.score, seat.rating_change);
    if (!seat.player) return;
    sql::run(database_,
             "INSERT OR IGNORE INTO appearances (player, public, match_number) VALUES (?, ?, ?)",
             seat.player, record_.is_public, number_);

    const bool has_one_seat = std::ranges::count(seats_, seat.player, &SeatTotals::player) == 1;
    if (rules_.is_solo() || record_.is_aborted() || !has_one_seat) return;
    sql::run(database_, R"sql(
      UPDATE players SET matches = matches + 1, wins = wins + ?, ticks = ticks + ?,
                         pieces = pieces + ?, attack = attack + ? WHERE id = ?)sql",
             seat.won, seat.ticks, seat.pieces, seat.attack, seat.player);
  }

  // Nothing unless this game may stand on a leaderboard.
  std::optional<std::int64_t> solo_merit() const {
    const SeatTotals& seat = seats_.front();
    const bool is_built_in =
        std::ranges::count(built_in_presets(), replay_.rules().preset(), &Preset::name) > 0;
    if (!seat.player || !is_built_in || record_.has_custom_rules || record_.is_aborted()) return {};
    const bool is_race = rules_.mode == Mode::sprint || rules_.mode == Mode::dig;
    const bool is_for_points = rules_.mode == Mode::ultra || rules_.mode == Mode::marathon;
    const v1::EndReason ending = record_.last_result().seats(0).ending().reason();
    if (is_race && ending == v1::END_REASON_FINISHED) return -ticks_;
    if (is_for_points && seat.score > 0) return seat.score;
    return {};
  }

  void offer_best(std::int64_t merit) {
    sql::run(database_, R"sql(
      INSERT INTO bests (player, mode, preset, merit, match_number) VALUES (?1, ?2, ?3, ?4, ?5)
      ON CONFLICT (player, mode, preset) DO UPDATE SET merit = ?4, match_number = ?5
      WHERE ?4 > merit)sql",
             seats_.front().player, mode_, replay_.rules().preset(), merit, number_);
  }

  SQLite::Database& database_;
  const MatchRecord& record_;
  const v1::Replay& replay_;
  Rules rules_;
  std::string mode_;
  std::vector<SeatTotals> seats_;
  std::int64_t ticks_ = 0;
  std::int64_t number_ = 0;
};

// In whole pages, since that is the most that a row can take.
std::int64_t disk_bytes_for(const std::string& file) {
  constexpr int page_overhead_bytes = 64;
  return (std::ssize(file) / (database_page_bytes - page_overhead_bytes) + 1) * database_page_bytes;
}

void keep_replay(SQLite::Database& database, std::int64_t number, const std::string& file,
                 std::int64_t limit_bytes) {
  const std::int64_t bytes = disk_bytes_for(file);
  const bool is_kept = !file.empty() && bytes <= limit_bytes;
  // First, so that the new one takes the pages that these leave.
  while (sql::run(database, R"sql(
    DELETE FROM replays WHERE match_number = (SELECT min(match_number) FROM replays)
                          AND (SELECT disk_bytes FROM replay_usage) > ?)sql",
                  limit_bytes - (is_kept ? bytes : 0)) > 0) {
  }
  if (!is_kept) return;
  SQLite::Statement insert =
      sql::query(database, "INSERT INTO replays (match_number, disk_bytes, file) VALUES (?, ?, ?)",
                 number, bytes);
  insert.bindNoCopy(3, file.data(), static_cast<int>(file.size()));
  insert.exec();
}

bool is_a_best(const SQLite::Database& database, std::int64_t number) {
  return sql::number(database, R"sql(
    SELECT 1 FROM seats JOIN bests USING (player, match_number)
    WHERE seats.match_number = ? AND seat = 0)sql",
                     number)
      .has_value();
}

}  // namespace

WrittenMatch write_match(SQLite::Database& database, const MatchRecord& record,
                         std::int64_t replay_limit_bytes) {
  const std::string file = record.has_tapes ? pack_replay(record.replay) : "";
  SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
  schema_version(database);  // A newer Linefall may have opened the same folder meanwhile.
  WrittenMatch written;
  auto number =
      sql::number(database, "SELECT number FROM matches WHERE id = ?", record.replay.match_id());
  if (!number) {
    number = MatchWriter(database, record).write(written.players);
    keep_replay(database, *number, file, replay_limit_bytes);
  }
  *written.saved.mutable_match() = read_match(database, *number);
  written.saved.set_personal_best(is_a_best(database, *number));
  transaction.commit();
  return written;
}

}  // namespace linefall::server
