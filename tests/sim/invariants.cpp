#include "tests/sim/invariants.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "common/replay/replay.hpp"
#include "common/replay/rerun.hpp"
#include "common/replay/set_summary.hpp"

namespace linefall::sim {
namespace {

void expect_nothing_went_wrong_for(const SimClient& client) {
  EXPECT_THAT(client.departures, testing::Each(v1::LEAVE_REASON_ASKED));
  for (const v1::Error& error : client.errors) {
    if (error.request() == v1::ClientMessage::kHandOver) continue;  // The old host dropped again.
    // Requests cross with changes, and a clock that is wrong stamps wrong ticks.
    EXPECT_THAT(error.code(), testing::AnyOf(v1::ERROR_CODE_WRONG_STATE, v1::ERROR_CODE_NOT_HOST,
                                             v1::ERROR_CODE_FULL, v1::ERROR_CODE_BAD_INPUT))
        << error.message();
    EXPECT_FALSE(error.fatal()) << error.message();
  }
}

// A result is out of reach only if the server died first, or kept no record that ends in one.
void expect_reported_once(const Person& person, const std::map<std::string, std::string>& kept) {
  std::map<std::string, int> reports;
  for (const client::MatchFinished& match : person.client->matches)
    ++reports[match.last_round.match_id];
  for (const std::string& id : person.client->lost_matches) {
    ++reports[id];
    EXPECT_FALSE(kept.contains(id)) << "match " << id << " was given up for lost";
  }
  for (const std::string& id : person.awaited_matches) reports.try_emplace(id, 0);
  for (const auto& [id, times] : reports) EXPECT_EQ(times, 1) << "the end of match " << id;
}

bool has_opponent_left(const v1::Replay& replay, const v1::RoundEnded& result, int seat) {
  const std::uint32_t team = replay.players(seat).team();
  for (int other = 0; other < replay.players_size(); ++other) {
    const bool is_ally = other == seat || (team != 0 && replay.players(other).team() == team);
    if (!is_ally && !result.seats(other).has_ending()) return true;
  }
  return false;
}

// Every row that reached the board rose, was cancelled, or still waits.
void expect_arrivals_accounted_for(const Rules& rules, const v1::Replay::Round& round, int seat) {
  int arrived = 0;
  for (const auto& arrival : round.tapes(seat).arrivals())
    arrived += static_cast<int>(arrival.garbage().rows());
  Rerun rerun(rules, round, seat);
  for (Events events; !rerun.is_done();) rerun.step(events);
  const BoardState& board = rerun.board().state();
  const int risen = board.counters.received - static_cast<int>(round.start().tally().received());
  const int cancelled = board.counters.attack - board.counters.sent;
  EXPECT_EQ(arrived, risen + cancelled + board.incoming.rows()) << "seat " << seat;
}

}  // namespace

std::map<std::string, int> endings_in(const std::vector<std::string>& log) {
  constexpr std::string_view lead = ": match ";
  std::map<std::string, int> endings;
  for (const std::string& line : log) {
    const std::size_t found = line.find(lead);
    if (found == std::string::npos) continue;
    const std::string rest = line.substr(found + lead.size());
    const std::string id = rest.substr(0, rest.find(' '));
    endings[id] += rest.starts_with(id + " started") ? 0 : 1;
  }
  return endings;
}

void expect_views_agree(World& world, const FaultInjector& faults) {
  const v1::RoomList rooms = world.context().rooms.list({});
  ASSERT_EQ(rooms.rooms_size(), 1);
  const v1::RoomSummary& truth = rooms.rooms(0);
  EXPECT_FALSE(truth.playing());
  for (const Person& person : faults.people()) {
    SimClient& client = *person.client;
    SCOPED_TRACE(client.me().name());
    const v1::RoomState& room = client.room();
    EXPECT_TRUE(room.SerializeAsString() == faults.people()[0].client->room().SerializeAsString());
    EXPECT_EQ(std::ranges::count(room.members(), v1::ROLE_PLAYER, &v1::Member::role),
              truth.players());
    EXPECT_EQ(room.members_size(), truth.players() + truth.spectators());
    if (const client::RoundView* round = client.session().round()) {
      ASSERT_TRUE(round->result && round->result->match_over()) << "it shows a match that is over";
      world.record_store().compare({*round});
    }
    expect_nothing_went_wrong_for(client);
  }
}

void expect_last_match_was_clean(const FaultInjector& faults) {
  for (const Person& person : faults.people()) {
    const client::MatchFinished& match = person.client->matches.back();
    EXPECT_EQ(match.corrections, 0) << person.client->me().name();
    EXPECT_EQ(outcome_of(match), outcome_of(faults.people()[0].client->matches.back()));
  }
}

void expect_one_result_each(World& world, const FaultInjector& faults) {
  const std::map<std::string, int> endings = endings_in(world.log());
  for (const auto& [id, times] : endings)
    EXPECT_EQ(times, faults.killed_matches().contains(id) ? 0 : 1) << "endings of match " << id;

  std::map<std::string, std::string> kept;
  for (const server::MatchRecord& record : world.record_store().records) {
    if (record.last_result().match_over())
      kept[record.replay.match_id()] = final_result(record.replay).SerializeAsString();
  }
  std::map<std::string, std::string> results = kept;
  for (const Person& person : faults.people()) {
    SCOPED_TRACE(person.client->me().name());
    expect_reported_once(person, kept);
    for (const client::MatchFinished& match : person.client->matches) {
      const std::string& id = match.last_round.match_id;
      const std::string result = match.last_round.result->SerializeAsString();
      EXPECT_TRUE(endings.contains(id)) << "match " << id;
      EXPECT_TRUE(results.emplace(id, result).first->second == result) << "match " << id;
    }
  }
}

int expect_garbage_accounted_for(const v1::Replay& replay) {
  SCOPED_TRACE("the garbage of match " + replay.match_id());
  const Rules rules = rules_of(replay);
  int total = 0;
  for (const v1::Replay::Round& round : replay.rounds()) {
    std::vector<std::uint32_t> delivered(replay.players_size());
    for (const v1::Tape& tape : round.tapes()) {
      for (const auto& arrival : tape.arrivals()) {
        if (arrival.has_from_seat()) delivered.at(arrival.from_seat()) += arrival.garbage().rows();
      }
    }
    for (int seat = 0; seat < replay.players_size(); ++seat) {
      expect_arrivals_accounted_for(rules, round, seat);
      const std::uint32_t sent = round.result().seats(seat).rows_sent();
      EXPECT_LE(delivered[seat], sent);
      if (has_opponent_left(replay, round.result(), seat)) {
        EXPECT_EQ(delivered[seat], sent);
      }
      total += static_cast<int>(delivered[seat]);
    }
  }
  return total;
}

}  // namespace linefall::sim
