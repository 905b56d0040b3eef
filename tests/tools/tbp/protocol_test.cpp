// What an engine is told, and what is made of its replies.

#include "tools/tbp/protocol.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "common/rules/movement.hpp"
#include "tests/common/rules/bags.hpp"
#include "tests/common/rules/drawn_game.hpp"
#include "tools/tbp/engine.hpp"

namespace linefall::tbp {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

json located(const char* type, const char* orientation, int x, int y, const char* spin = "none") {
  return {{"location", {{"type", type}, {"orientation", orientation}, {"x", x}, {"y", y}}},
          {"spin", spin}};
}

class EngineProtocol : public testing::Test {
 protected:
  EngineProtocol() {
    protocol.on_line(R"({"type":"info"})");
    protocol.on_line(R"({"type":"ready"})");
    protocol.take_outgoing();
  }

  void begin(const Rows& rows, std::string_view queue, Rules rules = {}) {
    rules.flash_ticks = 0;
    game = DrawnGame(rows, queue, rules);
    game.play({});
  }

  // The types of the messages since the last call. `sent` has them in full.
  std::vector<std::string> told() {
    std::vector<std::string> types;
    sent.clear();
    for (const std::string& line : protocol.take_outgoing()) {
      types.push_back(sent.emplace_back(json::parse(line)).at("type"));
    }
    return types;
  }

  std::vector<std::string> begin_search() {
    protocol.begin_search({.serial = 7, .board = game.board});
    return told();
  }

  std::vector<std::string> suggest(const std::vector<json>& moves) {
    protocol.ask();
    protocol.take_outgoing();
    protocol.on_line(json{{"type", "suggestion"}, {"moves", moves}}.dump());
    return told();
  }

  void play_result() {
    ASSERT_TRUE(protocol.result());
    EXPECT_EQ(protocol.result()->serial, 7);
    Actions actions;
    for (const Action action : protocol.result()->actions) actions.push_back(action);
    game.play(actions);
    if (actions.back() != Action::hard_drop) return;
    EXPECT_EQ(game.all<Locked>().back().cells, protocol.result()->landing);
    EXPECT_EQ(game.all<Locked>().back().clear.spin, protocol.result()->spin);
  }

  void play(const json& move) {
    begin_search();
    ASSERT_THAT(suggest({move}), ElementsAre("play"));
    play_result();
  }

  Protocol protocol;
  DrawnGame game{{}, ""};
  std::vector<json> sent;
};

TEST(EngineGreeting, GoesFromInfoToReadyPastAnythingUnknown) {
  Protocol protocol;
  for (const char* line : {"", "\r", "[1]", "null", R"({"type":5})", R"({"type":"hello"})",
                           R"({"type":"ready"})", R"({"type":"suggestion","moves":[]})"}) {
    protocol.on_line(line);
  }
  protocol.on_line(std::string(20'000, '[') + std::string(20'000, ']'));
  EXPECT_EQ(protocol.awaited(), "info");
  EXPECT_EQ(protocol.junk(), "");

  protocol.on_line(
      "\xEF\xBB\xBF{\"type\":\"info\",\"name\":\"A\\u001bB\",\"version\":\"2\",\"x\":1}\r");
  EXPECT_EQ(protocol.name(), "A\uFFFDB 2");
  EXPECT_THAT(protocol.take_outgoing(),
              ElementsAre(R"({"type":"rules","randomizer":"seven_bag"})"));
  protocol.on_line("warming\aup\r");
  EXPECT_EQ(protocol.junk(), "warming\uFFFDup");
  protocol.on_line(R"({"type":"ready"})");
  EXPECT_EQ(protocol.awaited(), "");
}

TEST(EngineMoves, HaveTheProtocolsCentres) {
  const auto drawn = [](Shape shape, Orientation orientation) {
    Stack stack;
    stack.place(EngineMove{shape, orientation, {2, 2}}.cells(), paint_of(shape));
    Rows rows = to_text(stack);
    for (std::string& row : rows) row.resize(5);
    return rows;
  };
  using enum Orientation;
  EXPECT_EQ(drawn(Shape::i, north), (Rows{".IIII", ".....", "....."}));
  EXPECT_EQ(drawn(Shape::i, east), (Rows{"..I..", "..I..", "..I..", "..I.."}));
  EXPECT_EQ(drawn(Shape::i, south), (Rows{"IIII.", ".....", "....."}));
  EXPECT_EQ(drawn(Shape::i, west), (Rows{"..I..", "..I..", "..I..", "..I..", "....."}));
  EXPECT_EQ(drawn(Shape::o, north), (Rows{"..OO.", "..OO.", ".....", "....."}));
  EXPECT_EQ(drawn(Shape::o, south), (Rows{".OO..", ".OO..", "....."}));

  // The others turn about the middle of their box, as they do here.
  for (const Shape shape : {Shape::t, Shape::s, Shape::z, Shape::j, Shape::l}) {
    Piece piece = spawned(shape, Well{});
    for (int turn = 0; turn < 4; ++turn, piece = turned_in_box(piece, Action::cw)) {
      const EngineMove move{shape, piece.orientation, piece.origin + Cell{1, 1}};
      EXPECT_TRUE(std::ranges::is_permutation(move.cells(), piece.cells));
    }
  }
}

TEST(EnginePositions, CountTheBagAsTheDealerDealsIt) {
  for (int previews = 0; previews <= max_previews; ++previews) {
    SCOPED_TRACE(previews);
    Board board({.previews = previews});
    Bags bags(previews);
    PositionTracker tracker;
    Events events;
    for (int piece = 0; piece < 16; ++piece) {
      BoardState emptied = board.state();
      emptied.stack = Stack();
      board = Board(board.rules(), emptied);
      bags.top_up(board);
      board.step({}, events);
      for (int look = 0; look < (piece % 3 == 1 ? 2 : 1); ++look) {
        if (look == 1) board.step({Action::hold}, events);
        const int seen = piece + (board.state().held ? 2 : 1) + previews;
        const Shape* const unseen = board.state().queue.begin() + previews;
        EXPECT_EQ(tracker.position_of(board).bag, std::set(unseen, unseen + 7 - seen % 7));
      }
      board.step({Action::hard_drop}, events);
    }
  }
}

TEST_F(EngineProtocol, StartsWithNoMoreThanAPlayerSees) {
  begin({"#........J", "GGGG.GGGGG"}, "TIOSZJL", {.previews = 2});
  ASSERT_THAT(begin_search(), ElementsAre("start"));
  json start = sent[0];
  ASSERT_EQ(start["board"].size(), 40U);
  EXPECT_EQ(start["board"][0].dump(), R"(["G","G","G","G",null,"G","G","G","G","G"])");
  EXPECT_EQ(start["board"][1].dump(), R"(["G",null,null,null,null,null,null,null,null,"J"])");
  start.erase("board");
  EXPECT_EQ(start, json::parse(R"({"type":"start","hold":null,"queue":["T","I","O"],"combo":0,
      "back_to_back":false,"randomizer":{"type":"seven_bag","bag_state":["S","Z","J","L"]}})"));
}

TEST_F(EngineProtocol, TellsOnlyOfNewPiecesWhileTheBoardFollowsTheMoves) {
  begin({"GGGGGG...G"}, "TIOSZJLTIO", {.previews = 1});
  play(located("I", "north", 1, 1));
  ASSERT_THAT(begin_search(), ElementsAre("new_piece", "new_piece"));
  EXPECT_EQ(sent[0]["piece"], "O");
  EXPECT_EQ(sent[1]["piece"], "S");
  suggest({located("T", "north", 7, 0)});
  play_result();
  EXPECT_EQ(game.rows(), Rows{"IIII...T.."});
  ASSERT_THAT(begin_search(), ElementsAre("new_piece"));
  EXPECT_EQ(sent[0]["piece"], "Z");
}

TEST_F(EngineProtocol, PlaysTheFirstLegalMove) {
  begin({"GGG.......", "..G.......", "..G......."}, "OITSZJL");
  begin_search();
  json half = located("O", "north", 5, 0);
  half["location"]["x"] = 5.5;
  const json legal = located("O", "north", 8, 0);
  EXPECT_THAT(suggest({nullptr, half, located("O", "up", 5, 0), located("O", "north", 261, 0),
                       located("O", "north", 9, 0), located("O", "north", 5, -1),
                       located("O", "north", 5, 1), located("O", "north", 0, 0),
                       located("T", "north", 5, 0), legal, located("O", "north", 5, 0)}),
              ElementsAre("play"));
  EXPECT_EQ(sent[0]["move"], legal);
  play_result();
  EXPECT_EQ(game.rows(), (Rows{"GGG.......", "..G.....OO", "..G.....OO"}));
}

TEST_F(EngineProtocol, WorksOutTheSpinWhateverItIsCalled) {
  begin({"GGGG......", "GGG...GGGG", "GGGG.GGGGG"}, "TIOSZJLTI");
  play(located("T", "south", 4, 1, "none"));
  EXPECT_EQ(sent[0]["move"]["spin"], "full");
  EXPECT_EQ(game.state().counters.attack, 4);

  protocol.stop_search();
  EXPECT_THAT(begin_search(), ElementsAre("stop", "start"));
  EXPECT_EQ(sent[1]["combo"], 1);
  EXPECT_EQ(sent[1]["back_to_back"], true);
  suggest({located("I", "north", 5, 0, "full")});
  EXPECT_EQ(sent[0]["move"]["spin"], "none");
}

TEST_F(EngineProtocol, RestartsWhenGarbageRises) {
  begin({}, "TIOSZJLTI");
  game.board.receive({.rows = 1, .hole = 0});
  game.wait(31);
  play(located("T", "north", 1, 0));
  ASSERT_THAT(begin_search(), ElementsAre("stop", "start"));
  EXPECT_EQ(sent[1]["board"][0][1], "G");
}

TEST_F(EngineProtocol, RestartsWhenTimeLockedThePieceElsewhereAndInANewRound) {
  begin({}, "TIOSZJLTI", {.piece_ticks = 5});
  begin_search();
  suggest({located("T", "north", 1, 0)});
  game.wait(5);
  EXPECT_THAT(begin_search(), ElementsAre("stop", "start"));
  begin({}, "LIOSZJT");
  EXPECT_THAT(begin_search(), ElementsAre("stop", "start"));
}

TEST_F(EngineProtocol, FindsANewRouteToTheSameMoveWithoutTheEngine) {
  begin({}, "TIOSZJLTI");
  begin_search();
  suggest({located("I", "north", 1, 0)});
  game.play({Action::hold, Action::right});
  EXPECT_THAT(begin_search(), IsEmpty());
  play_result();
  EXPECT_EQ(game.rows(), Rows{"IIII......"});
  EXPECT_THAT(begin_search(), ElementsAre("new_piece", "new_piece"));
}

TEST_F(EngineProtocol, LeavesOnlyOneShapeToChooseWhereThereIsNoHold) {
  begin({}, "TIOSZJLTI", {.hold = false});
  begin_search();
  EXPECT_EQ(sent[0]["hold"], "T");
  suggest({located("I", "north", 1, 0), located("T", "north", 1, 0)});
  play_result();
  EXPECT_EQ(game.rows(), (Rows{".T........", "TTT......."}));
  ASSERT_THAT(begin_search(), ElementsAre("stop", "start"));
  EXPECT_EQ(sent[1]["hold"], "I");
}

TEST_F(EngineProtocol, FillsTheHoldItselfWhereThereAreNoPreviews) {
  begin({}, "TIOSZJL", {.previews = 0});
  EXPECT_THAT(begin_search(), IsEmpty());
  play_result();
  play(located("I", "north", 1, 0));
  begin_search();
  EXPECT_EQ(sent.back()["hold"], "T");
  EXPECT_EQ(sent.back()["queue"], json::array({"O"}));
}

TEST_F(EngineProtocol, DropsAPieceThatHasFallenPastItsMove) {
  begin(Rows(6, ".G........"), "ITOSZJL");
  game.play({Action::sonic_drop});
  begin_search();
  EXPECT_THAT(suggest({located("I", "east", 0, 2)}), IsEmpty());
  play_result();
  EXPECT_EQ(game.rows().back(), ".G.IIII...");
  EXPECT_THAT(protocol.faults(), testing::FieldsAre(0, 1));
  EXPECT_THAT(describe(protocol.faults()), HasSubstr("fallen past the engine's move: 1."));
}

TEST_F(EngineProtocol, GivesAnEngineOneFreshStartBeforeItForfeits) {
  begin({}, "TIOSZJLTI");
  play(located("T", "north", 1, 0));
  begin_search();
  const std::vector<json> unseen{located("L", "north", 5, 0)};
  EXPECT_THAT(suggest(unseen), ElementsAre("stop", "start"));
  EXPECT_FALSE(protocol.result());
  EXPECT_THAT(protocol.faults(), testing::FieldsAre(1, 0));
  EXPECT_THAT([&] { suggest(unseen); },
              ThrowsMessage<EngineForfeit>(HasSubstr("the first was L north at x 5, y 0")));
}

TEST_F(EngineProtocol, NamesWhatIsWrongWithASuggestion) {
  const auto listing = [](const json& move) { return json{{"moves", json::array({move})}}; };
  const json sound = located("O", "north", 5, 0);
  const auto with = [&](const char* name, const json& value) {
    json move = sound;
    move["location"][name] = value;
    return listing(move);
  };
  const std::vector<std::pair<json, std::string>> cases{
      {json{{"move", sound}}, R"("moves" is missing)"},
      {json{{"moves", sound}}, "must be an array of moves, not an object"},
      {listing(sound["location"]), R"("location" is missing)"},
      {listing(7), R"("location" is missing)"},
      {with("type", "o"), R"(capitals I, O, T, S, Z, J and L, not "o")"},
      {with("orientation", 0), R"("south" or "west", not 0)"},
      {with("x", "5"), R"("x" must be a whole number)"},
      {with("y", 0.5), R"("y" must be a whole number)"},
      {with("type", "L"), "which is not a piece in hand"},
      {with("x", 9), "which sticks out of the well"},
      {with("x", 2), "which overlaps the stack"},
      {with("y", 1), "which floats"},
      {listing(located("I", "north", 5, 1)), "which floats"},
      {with("x", 0), "which is unreachable"}};
  begin({"GGG.......", "..G.......", "..G......."}, "OITSZJL");
  begin_search();
  for (const auto& [fields, complaint] : cases) {
    json message = fields;
    message["type"] = "suggestion";
    protocol.ask();
    EXPECT_THAT([&] { protocol.on_line(message.dump()); },
                ThrowsMessage<EngineForfeit>(HasSubstr(complaint)));
  }
}

TEST_F(EngineProtocol, AsksAgainForAWhileIfThereIsNoMoveYet) {
  begin({}, "TIOSZJL");
  begin_search();
  for (int i = 1; i < max_empty_suggestions; ++i) EXPECT_THAT(suggest({}), IsEmpty());
  EXPECT_THAT([&] { suggest({}); }, ThrowsMessage<EngineForfeit>(HasSubstr("suggested no move")));
}

}  // namespace
}  // namespace linefall::tbp
