#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "client/cli/commands/admin.hpp"
#include "client/cli/output/board_text.hpp"
#include "client/cli/output/console.hpp"
#include "client/cli/output/disconnections.hpp"
#include "client/cli/output/json_lines.hpp"
#include "client/cli/output/name_marks.hpp"
#include "client/cli/output/standings.hpp"
#include "client/cli/output/summaries.hpp"
#include "client/cli/output/terminal_text.hpp"
#include "common/rules/stack_text.hpp"
#include "common/text/text.hpp"

namespace linefall::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

RoundView round_of(const std::vector<std::string>& names) {
  RoundView round{.match_id = "m1"};
  for (const std::string& name : names) round.seats.emplace_back().player.set_name(name);
  round.seats[0].board.stack = stack_from_text({"..TT......", "GGGG.GGGGG"});
  return round;
}

// The last seat wins.
MatchFinished match_of(const std::vector<std::string>& names) {
  RoundView round = round_of(names);
  v1::RoundEnded& result = round.result.emplace();
  result.set_ticks(3900);
  result.add_match_winner_seats(static_cast<std::uint32_t>(names.size() - 1));
  for (auto place = static_cast<std::uint32_t>(names.size()); place > 0; --place) {
    v1::RoundEnded::Seat& seat = *result.add_seats();
    seat.set_match_place(place);
    seat.set_wins(place == 1 ? 1 : 0);
    seat.set_knockouts(seat.wins());
    if (place > 1) seat.mutable_ending()->set_reason(v1::END_REASON_BLOCK_OUT);
    seat.set_rows_sent(21);
    seat.mutable_tally()->set_score(700);
    seat.mutable_tally()->set_pieces(88);
    seat.mutable_tally()->set_lines(30);
    seat.mutable_tally()->set_sent(14);
    seat.mutable_tally()->set_received(2);
  }
  return {round, 3};
}

TEST(MatchJson, HasTheFieldsThatScriptsRelyOn) {
  EXPECT_EQ(match_json(match_of({"ann", "Zoë \"Z\""}), {.bytes_in = 40211, .bytes_out = 9120}),
            R"({"match":"m1","winners":["Zo\u00eb \"Z\""],"ticks":3900,"players":[)"
            R"({"name":"ann","place":2,"pieces":88,"lines":30,"sent":21,"received":2,)"
            R"("board":["..TT......","GGGG.GGGGG"],)"
            R"("team":null,"wins":0,"knockouts":0,"score":700,"ended":"block_out"},)"
            R"({"name":"Zo\u00eb \"Z\"","place":1,"pieces":88,"lines":30,"sent":21,"received":2,)"
            R"("board":[],"team":null,"wins":1,"knockouts":1,"score":700,"ended":null}],)"
            R"("rounds":1,"aborted":false,)"
            R"("corrections":3,"reconnects":0,"bytes_in":40211,"bytes_out":9120,)"
            R"("ended_by":null,"totals":[],"round_results":[]})");
}

// Ann wins a round, the next is drawn, and she then forfeits the third.
MatchFinished forfeited_set() {
  MatchFinished match = match_of({"ann", "bob"});
  RoundView& round = match.last_round;
  round.first_to = 2;
  round.number = 3;
  round.result->mutable_seats(0)->set_wins(1);
  round.result->mutable_seats(1)->set_wins(0);
  v1::SetSummary& summary = *round.result->mutable_summary();
  summary.set_ended_by(v1::ENDED_BY_FORFEIT);
  summary.set_rounds(3);
  summary.set_ticks(3600);
  const auto fill = [](v1::Figures& figures, int scale) {
    figures.set_pieces(10 * scale);
    figures.set_lines(4 * scale);
    figures.set_sent(2 * scale);
    figures.set_received(scale);
  };
  for (const int number : {1, 2, 3}) {
    v1::RoundResult& result = *summary.add_round_results();
    result.set_number(number);
    result.set_ticks(600 * number);
    result.set_ended_by(number == 3 ? v1::ENDED_BY_FORFEIT : v1::ENDED_BY_PLAY);
    if (number == 1) result.add_winner_seats(0);
    for (const int scale : {2, 1}) fill(*result.add_seats(), scale * number);
  }
  for (const int scale : {12, 6}) fill(*summary.add_totals(), scale);
  return match;
}

TEST(MatchJson, OfASetHasEachRoundAndKeepsTheLastRoundsFiguresWhereTheyWere) {
  const auto line = nlohmann::json::parse(match_json(forfeited_set(), {}));
  EXPECT_EQ(line.at("ended_by"), "forfeit");
  EXPECT_EQ(line.at("ticks"), 3900);
  EXPECT_EQ(line.at("players").at(0).at("pieces"), 88);
  EXPECT_EQ(line.at("totals").at(0).at("pieces"), 120);
  EXPECT_EQ(line.at("round_results").at(0), nlohmann::json::parse(R"({
      "number":1,"winners":["ann"],"ticks":600,"ended_by":"play","players":[
      {"name":"ann","ticks":0,"pieces":20,"lines":8,"attack":0,"sent":4,"received":2,"knockouts":0,"score":0},
      {"name":"bob","ticks":0,"pieces":10,"lines":4,"attack":0,"sent":2,"received":1,"knockouts":0,"score":0}]})"));
  EXPECT_EQ(line.at("round_results").at(2).at("ended_by"), "forfeit");
}

TEST(MatchSummary, OfASetHasItsTotalsARowForEachRoundAndHowItEnded) {
  EXPECT_EQ(match_summary(forfeited_set().last_round),
            "PLACE  NAME  WINS  PIECES  LINES  SENT  RECEIVED\n"
            "1      bob   0     60      24     12    6\n"
            "2      ann   1     120     48     24    12\n"
            "\n"
            "ROUND  WINNER       TIME  PIECES  LINES  SENT\n"
            "1      ann          0:10  10-20   4-8    2-4\n"
            "2      (drawn)      0:20  20-40   8-16   4-8\n"
            "3      (forfeited)  0:30  30-60   12-24  6-12\n"
            "\n"
            "bob wins by forfeit after 3 rounds and 1:00 of play.\n");
}

TEST(MatchSummary, LeavesOutSeatsThatAServerHasMadeUp) {
  MatchFinished match = forfeited_set();
  v1::SetSummary& summary = *match.last_round.result->mutable_summary();
  summary.mutable_round_results(0)->add_winner_seats(7);
  summary.mutable_round_results(0)->add_seats();
  summary.add_totals();
  EXPECT_EQ(match_json(match, {}), match_json(forfeited_set(), {}));
  EXPECT_EQ(match_summary(match.last_round), match_summary(forfeited_set().last_round));
}

TEST(MatchSummary, ListsPlayersByPlaceInColumnsAndNamesTheWinner) {
  EXPECT_EQ(match_summary(match_of({"ann", "さくら"}).last_round),
            "PLACE  NAME    PIECES  LINES  SENT  RECEIVED\n"
            "1      さくら  88      30     21    2\n"
            "2      ann     88      30     21    2\n"
            "さくら wins after 1:05.\n");
}

TEST(MatchSummary, OfASoloGameHasItsScoreAndExactTime) {
  RoundView round = match_of({"ann"}).last_round;
  round.rules = Rules{.mode = Mode::sprint};
  round.result->set_ticks(3915);
  EXPECT_EQ(match_summary(round),
            "NAME  SCORE  PIECES  LINES\n"
            "ann   700    88      30\n"
            "ann finishes sprint after 1:05.25.\n");
}

TEST(TerminalText, IsCutBetweenCharacters) {
  EXPECT_EQ(fitted("さくら", 5), "さく ");
  EXPECT_EQ(fitted("Zoe\u0308y", 3), "Zoe\u0308");
}

TEST(BoardText, ShowsTheStackThePieceTheFlashAndTheMeter) {
  RoundView round = round_of({"ann"});
  BoardView& board = round.seats[0].board;
  board.stack = stack_from_text({"..TT......", "IIIIJJJLLL", "GGGG.GGGGG"});
  board.flash.layers = bit(1);
  board.piece.shape = Shape::o;
  board.piece.cells.push_back(cell_at(0, 3));
  board.meter.push_back({.rows = 2});
  board.tally = {.lines = 4, .sent = 1};
  round.tick = -61;

  const std::vector<std::string> lines = draw_round(round, ColourMode::plain);
  ASSERT_EQ(lines.size(), 24U);
  EXPECT_EQ(lines.front(), "ann");
  EXPECT_THAT(std::vector(lines.end() - 7, lines.end()),
              ElementsAre("|OO . . . . . . . . .|",  //
                          "| . .TTTT . . . . . .|",  //
                          "!====================|",  //
                          "!GGGGGGGG .GGGGGGGGGG|",  //
                          "+--------------------+",  //
                          "lines 4, sent 1", "Starting in 2"));
}

TEST(BoardText, FitsALargeRoundInEightyColumnsByLeavingOutTheBeaten) {
  RoundView round = round_of({"ann", "bob", "cy", std::string(40, 'd')});
  round.seats[1].standing.set_out(true);
  const std::vector<std::string> lines = draw_round(round, ColourMode::plain);
  EXPECT_THAT(lines.front(), testing::MatchesRegex("ann +cy +d+"));
  EXPECT_THAT(lines.back(), HasSubstr("3 of 4 left"));
  EXPECT_THAT(lines, testing::Each(testing::SizeIs(testing::Le(80))));
}

TEST(BoardText, ShowsTheLeadersOfARoyaleAndItsStandings) {
  RoundView round = round_of(std::vector<std::string>(99, "bot"));
  round.seats[0].standing.set_out(true);
  round.seats[0].standing.set_knockouts(9);
  round.seats[50].standing.set_knockouts(2);
  round.seats[98].standing.set_knockouts(5);
  round.seats[98].player.set_name("ann");
  EXPECT_THAT(leading_seats(round), ElementsAre(1, 50, 98));
  EXPECT_EQ(draw_round(round, ColourMode::plain).back(),
            "0:00, 98 of 99 left; knockouts: ann 5, bot 2");
}

TEST(BoardText, ShowsTeamsPlacesAndTheScoreOfASet) {
  RoundView round = round_of({"ann", "bob", "cy"});
  round.first_to = round.number = 2;
  for (const int seat : {0, 1, 2}) round.seats[seat].player.set_team(seat == 1 ? 2 : 1);
  round.seats[1].player.set_wins(1);
  round.seats[1].standing.set_place(2);
  const std::vector<std::string> lines = draw_round(round, ColourMode::plain);
  EXPECT_THAT(lines.front(), HasSubstr("#2 [team 2] bob"));
  EXPECT_EQ(lines.back(), "0:00, round 2, first to 2: 0-1");
}

TEST(BoardText, ShowsAPitAsAHeightMapWithTheBackRowOnTop) {
  RoundView round = round_of({"ann"});
  round.rules = Rules{.mode = Mode::marathon, .pieces = PieceSet::flat, .width = 3, .depth = 3};
  BoardView& board = round.seats[0].board;
  board.stack = stack_from_text({"#../.../...", ".#./.../..#"}, round.rules->well());
  board.piece.cells.push_back(cell_at(1, 9, 1));
  board.tally = {.pieces = 3, .lines = 12, .score = 500};
  round.tick = 120;
  EXPECT_THAT(
      draw_round(round, ColourMode::plain),
      ElementsAre("ann",          //
                  "| 2  1  . |",  //
                  "| .  .* . |",  //
                  "| .  .  1 |",  //
                  "+---------+",  //
                  "layers 12, score 500", "0:02, marathon, 3 pieces at 1.50 a second, level 2"));
}

TEST(Disconnection, IsShownUnderTheBoardAndLoggedOnce) {
  using namespace std::chrono_literals;
  RoundView round = round_of({"ann", "bob"});
  SeatView& bob = round.seats[1];
  DisconnectionLog log;
  bob.held_for = 30s;
  EXPECT_THAT(log.changes(round), ElementsAre("Disconnected: bob, who has 30 s to come back."));
  bob.held_for = 26'500ms;
  EXPECT_THAT(log.changes(round), testing::IsEmpty());
  EXPECT_THAT(draw_round(round, ColourMode::plain).at(22),
              testing::MatchesRegex("lines 0, sent 0 +disconnected, 27 s left"));
  bob.held_for.reset();
  EXPECT_THAT(log.changes(round), ElementsAre("Back in play: bob."));

  bob.held_for = 1s;
  EXPECT_THAT(log.changes(round), ElementsAre(HasSubstr("has 1 s")));
  bob.standing.set_out(true);
  EXPECT_THAT(log.changes(round), testing::IsEmpty());
}

TEST(Marks, SayWhoIsAGuestAnAdminOrABot) {
  v1::ChatLine line;
  line.set_name("ann");
  line.set_text("hi");
  EXPECT_EQ(chat_text(line), "<ann> hi");
  line.set_admin(true);
  EXPECT_EQ(chat_text(line), "[admin] <ann> hi");
  line.set_admin(false);
  line.set_guest(true);
  line.set_name("a> [admin] <b");
  EXPECT_EQ(chat_text(line), R"([guest] <a\> \[admin\] \<b> hi)");

  v1::Member member;
  member.set_name("ann");
  EXPECT_EQ(marked_name(member), "[guest] ann");
  member.set_identity("9b1e");
  EXPECT_EQ(marked_name(member), "[key] ann");
  member.set_admin(true);
  EXPECT_EQ(marked_name(member), "[admin] ann");
  member.set_bot_level(2);
  EXPECT_EQ(marked_name(member), "[bot] ann");
}

TEST(Marks, NoNameOrChatStartsARowOfATerminalWithOne) {
  const std::string fake = "[server] Announcement: x";
  std::ostringstream text;
  Console console(text, text, Console::Style::terminal);
  v1::ChatLine line;
  line.set_name(fake);
  for (std::size_t padding = 0; padding < picture_columns; ++padding) {
    line.set_text(std::string(padding, '.').append(fake).append("\n").append(fake));
    console.show_chat(chat_text(line));
  }
  const MatchFinished match = match_of({fake, fake});
  console.show_result(match, {});
  for (const std::string& row : draw_round(match.last_round, ColourMode::plain))
    text << row << '\n';

  std::istringstream rows(text.str());
  for (std::string row; std::getline(rows, row);) {
    EXPECT_THAT(row, Not(testing::StartsWith("[")));
    if (row.find("..") != std::string::npos) {
      EXPECT_LT(terminal_width(row), picture_columns);
    }
  }
}

TEST(AdminReport, NamesWhatAReloadLeavesUndoneAndWhomABanKeepsOut) {
  v1::AdminOrder order;
  v1::AdminReport report;
  report.add_needs_restart("listen");
  report.add_warnings("the certificate expires in 3 days");
  v1::AdminReport::Ban& ban = *report.add_bans();
  ban.set_subject("192.0.2.7");
  ban.set_guests_only(true);
  order.mutable_reload();
  EXPECT_EQ(admin_report_text(order, report),
            "Reloaded.\nNeeds a restart: listen\nWarning: the certificate expires in 3 days\n");
  order.mutable_list();
  EXPECT_THAT(admin_report_text(order, report), HasSubstr("192.0.2.7  guests only"));
  EXPECT_EQ(admin_json(report),
            R"({"people":[],"bans":[{"subject":"192.0.2.7","reason":"","guests_only":true}],)"
            R"("needs_restart":["listen"],"warnings":["the certificate expires in 3 days"]})");
}

TEST(Console, PassesOnNoEscapeFromAServer) {
  const std::string trap = "a\x1b[2J\xc2\x9b";
  v1::RoomList list;
  list.add_rooms()->set_name(trap);
  list.mutable_rooms(0)->set_preset(trap);
  for (const auto style : {Console::Style::piped, Console::Style::json}) {
    std::ostringstream text;
    Console console(text, text, style);
    console.print_message(trap);
    console.show_chat(trap);
    console.show_rooms(list);
    console.show_final_boards(match_of({trap}).last_round);
    console.show_result(match_of({trap}), {});
    EXPECT_THAT(text.str(), Not(testing::AnyOf(HasSubstr("\x1b"), HasSubstr("\xc2\x9b"))));
  }
}

int pictures_in_eleven_seconds(Console::Style style) {
  std::ostringstream text;
  Console console(text, text, style);
  int pictures = 0;
  for (RoundView round = round_of({"ann"}); round.tick < 11 * ticks_per_second; ++round.tick) {
    text.str("");
    console.show_round(round);
    if (!text.str().empty()) ++pictures;
  }
  return pictures;
}

TEST(Console, RedrawsATerminalOnEachChangeAndAPipeRarely) {
  EXPECT_EQ(pictures_in_eleven_seconds(Console::Style::terminal), 11);
  EXPECT_EQ(pictures_in_eleven_seconds(Console::Style::piped), 2);
  EXPECT_EQ(pictures_in_eleven_seconds(Console::Style::json), 0);
}

}  // namespace
}  // namespace linefall::client
