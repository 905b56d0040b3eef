#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/tools/scenario/run_command.hpp"
#include "tools/scenario/commands.hpp"
#include "tools/scenario/json_lines.hpp"

namespace linefall::scenario {
namespace {

using nlohmann::json;
using testing::HasSubstr;

struct Refusal {
  std::string input;
  std::string cause;
};

void expect_refused(Command command, const std::string& line, const std::string& cause) {
  const Replies replies = run_all(command, line);
  ASSERT_EQ(replies.lines.size(), 1) << cause;
  EXPECT_EQ(replies.status, 1) << cause;
  EXPECT_THAT(replies.lines[0].value("error", ""), HasSubstr(cause));
}

std::string script_of(const std::vector<int>& action_counts) {
  auto script = json::array();
  for (const int count : action_counts) {
    script.push_back({{"tick", 0}, {"actions", std::vector<std::string>(count, "left")}});
  }
  return R"("script":)" + script.dump();
}

TEST(RequestLines, ABadLineGetsAnErrorAndTheRestStillRun) {
  const Replies replies = run_all(run_attacks, R"({"id":7,"locks":3}
{"id":"cut off
{"id":["any",1],"locks":[{"lines":4}]})");
  EXPECT_EQ(replies.status, 1);
  ASSERT_EQ(replies.lines.size(), 3);
  EXPECT_EQ(replies.lines[0], json::parse(R"({"id":7,"error":"locks must be a list, not 3"})"));
  EXPECT_TRUE(replies.lines[1].at("id").is_null());
  EXPECT_EQ(replies.lines[2], json::parse(R"({"id":["any",1],"packets":[[4]]})"));
}

TEST(RequestLines, AByteOrderMarkCrlfAndBlankLinesChangeNothing) {
  const std::string line = R"({"id":1,"locks":[{"lines":2}]})";
  const Replies clean = run_all(run_attacks, line + "\n" + line + "\n");
  ASSERT_EQ(clean.lines.size(), 2);
  const std::string rest = line + "\r\n \t\r\n\n" + line;
  for (const std::string start : {"\xEF\xBB\xBF", "\xEF\xBB\xBF\r\n"}) {
    const Replies replies = run_all(run_attacks, start + rest);
    EXPECT_EQ(replies.status, 0);
    EXPECT_EQ(replies.lines, clean.lines);
  }
}

TEST(RequestLines, OtherSpellingsOfAValueAndUnknownFieldsChangeNothing) {
  EXPECT_EQ(ask(run_attacks, R"({"rules":{"preset":"League","perfect_clear_attack":3.0},
      "note":1,"locks":[{"lines":2.0,"spin":"FULL","perfect":true,"garbage_row":null}]})"_json
                                 .dump()),
            R"({"id":null,"packets":[[4,3]]})"_json);
}

TEST(PitScenario, TakesAQueueOfNamesAndKnowsTheShapeOfItsPiece) {
  const json answer = ask(run_scenarios, R"({"rules":{"preset":"pit"},"queue":"1.1, 3.2 4.5",
      "piece":{"box":3,"origin":[-1,0,0],"cells":[[0,0,1],[0,1,1],[0,2,1],[1,1,1]]},"ticks":1,
      "script":[{"tick":0,"actions":["hold","hard_drop"]}]})"_json.dump());
  EXPECT_EQ(answer.at("hold"), "4.3");
  EXPECT_EQ(answer.at("board"), R"(["...../...../..#../...../....."])"_json);
  EXPECT_EQ(answer.at("events").back().at("piece"), "3.2");
}

TEST(PitScenario, RefusesPiecesThatCannotBe) {
  const std::vector<Refusal> refusals{
      {R"("queue":"T")", "not the name of a shape that fits this pit"},
      {R"("queue":"5.1")", "not the name of a shape that fits this pit"},
      {R"("piece":{"box":2,"origin":[0,0,0],"cells":[[0,0]]})", "must be [x, y, z]"},
      {R"("piece":{"box":2,"origin":[0,0,0],"cells":[]})", "inside its box"},
      {R"("piece":{"box":2,"origin":[0,0,0],"cells":[[2,0,0]]})", "inside its box"},
      {R"("piece":{"box":2,"origin":[0,0,0],"cells":[[0,0,0],[1,1,0]]})", "face to face"}};
  for (const auto& [input, cause] : refusals) {
    expect_refused(run_scenarios, R"({"rules":{"preset":"pit","width":4},"ticks":1,)" + input + "}",
                   cause);
  }
}

TEST(RequestLines, RefusesWhatIsNoRequestAtAll) {
  const std::vector<Refusal> refusals{
      {"[1]", "the line must be an object"},
      {"{\"id\":\"\xFF\"}", "not JSON"},
      {R"({"ticks":1e999})", "not JSON"},
      {R"({"id":)" + std::string(100'000, '['), "nested more than 32"},
      {std::string(max_request_bytes + 10, ' ') + "{}", "longer than"},
  };
  for (const auto& [line, cause] : refusals) expect_refused(run_scenarios, line, cause);
}

TEST(RequestLines, TheLinesAfterOneThatIsTooLongStillRun) {
  const std::string request = R"({"id":1,"locks":[]})";
  const std::string longest = request + std::string(max_request_bytes - request.size(), ' ');
  const Replies replies = run_all(run_attacks, longest + "\n" + longest + " \n" + request);
  ASSERT_EQ(replies.lines.size(), 3);
  EXPECT_FALSE(replies.lines[0].contains("error"));
  EXPECT_THAT(replies.lines[1].value("error", ""), HasSubstr("longer than"));
  EXPECT_EQ(replies.lines[2], replies.lines[0]);
}

// Spaces for ever. It notes how many had been read when the first reply was there.
class EndlessLine : public std::streambuf {
 public:
  std::ostringstream replies;
  std::size_t bytes_read = 0;
  std::size_t bytes_before_reply = 0;
  static constexpr std::size_t block_bytes = 65'536;

 protected:
  int_type underflow() override {
    bytes_read += block_bytes;
    if (replies.view().empty()) bytes_before_reply = bytes_read;
    setg(block_.data(), block_.data(), block_.data() + block_bytes);
    return ' ';
  }

 private:
  std::string block_ = std::string(block_bytes, ' ');
};

TEST(RequestLines, AnEndlessLineIsRefusedAtOnceAndThenEndsTheCommand) {
  EndlessLine line;
  std::istream in(&line);
  EXPECT_THAT([&] { run_scenarios(in, line.replies); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("is not read")));
  EXPECT_THAT(json::parse(line.replies.str()).value("error", ""), HasSubstr("longer than"));
  EXPECT_LE(line.bytes_before_reply, max_request_bytes + EndlessLine::block_bytes);
  EXPECT_LE(line.bytes_read, max_skipped_bytes + EndlessLine::block_bytes);
}

TEST(ScenarioInput, EachFaultIsNamed) {
  const std::string bar = R"("piece":{"type":"I","orientation":"north","cells":)";
  const std::vector<Refusal> refusals{
      {R"("ticks":null)", "ticks is missing"},
      {R"("ticks":-1)", "ticks must be a whole number from 0 to 1000000, not -1"},
      {R"("ticks":1.5)", "not 1.5"},
      {R"("ticks":18446744073709551615)", "ticks must be"},
      {R"("rules":"league")", "rules must be an object"},
      {R"("rules":{"preset":"nes"})", "unknown preset \"nes\""},
      {R"("rules":{"flash":1})", "unknown setting \"flash\""},
      {R"("rules":{"flash_ticks":121})", "flash_ticks must be 0 to 120"},
      {R"("rules":{"gravity":null})", "rules.gravity is missing"},
      {R"("rules":{"hold":[]})", "hold must be one of false, true"},
      {R"("rules":{"kicks":"walls"})", "in the flat game"},
      {R"("board":["..."])", "must be 10 characters long"},
      {R"("board":["....?....."])", "may hold only"},
      {R"("board":[5])", "board[0] must be a string"},
      {R"("board":)" + json(std::vector<std::string>(41, "#.........")).dump(), "at most 40"},
      {R"("queue":"IX")", "queue has \"X\""},
      {R"("queue":")" + std::string(100'001, 'I') + '"', "at most 100000 pieces"},
      {R"("piece":{"type":"I","orientation":"up"})", "piece.orientation must be one of north"},
      {bar + "[]}", "not I facing north"},
      {bar + "[[0,0],[0,1],[0,2],[0,3]]}", "not I facing north"},
      {bar + "[[0,0],[1,0],[2,0],[2,0]]}", "not I facing north"},
      {bar + "[[7,0],[8,0],[9,0],[10,0]]}", "piece.cells[3][0] must be a whole number from 0 to 9"},
      {bar + "[[0]]}", "must be [x, y]"},
      {bar + R"([[0,0],[1,0],[2,0],[3,0]]},"board":["...#......"])", "overlaps the board"},
      {R"("script":[{"actions":[]}])", "script[0].tick is missing"},
      {R"("script":[{"tick":0,"actions":["jump"]}])", "\"jump\", which is not an action"},
      {script_of({33}), "at most 32"},
      {script_of({20, 13}), "more than 32 actions"},
      {R"("script":[{"tick":0,"garbage":{"rows":0,"hole":0,"ripe":0}}])", "garbage.rows must be"},
      {R"("script":[{"tick":0,"garbage":{"rows":1,"hole":10,"ripe":0}}])", "garbage.hole must be"},
  };
  for (const auto& [fields, cause] : refusals) {
    expect_refused(run_scenarios, R"({"ticks":1,)" + fields + "}", cause);
  }
}

TEST(ScenarioInput, AQueueMayBeLongerThanTheBoardHolds) {
  const json request{{"rules", {{"gravity", 1200}, {"lock_ticks", 1}}},
                     {"queue", std::string(19, 'I') + "T"},
                     {"ticks", 19}};
  const json answer = ask(run_scenarios, request.dump());
  EXPECT_EQ(answer.at("board"), json(std::vector<std::string>(19, "...IIII...")));
  EXPECT_EQ(answer.at("piece").at("type"), "T");
}

TEST(ScenarioInput, EntriesMayComeInAnyOrderAndLaterOnesNeverRun) {
  const json answer = ask(run_scenarios, R"({"queue":"O","ticks":2,"script":[
      {"tick":1,"actions":["hard_drop"]},{"tick":2,"garbage":{"rows":1,"hole":0,"ripe":2}},
      {"tick":0,"actions":["left_wall"]},{"tick":0,"actions":["right"]}]})"_json.dump());
  EXPECT_EQ(answer.at("board"), json::array({".OO.......", ".OO......."}));
  EXPECT_EQ(answer.at("incoming"), 0);
}

TEST(AttackInput, EachFaultIsNamed) {
  const std::vector<Refusal> refusals{
      {R"({"lines":4,"spin":"full"})", "locks[0] is a full spin of four rows"},
      {R"({"lines":5})", "locks[0].lines must be a whole number from 0 to 4"},
      {R"({"lines":"2"})", "not \"2\""},
      {R"({"lines":1,"spin":"half"})", "one of none, mini, full"},
      {R"({"lines":1,"perfect":1})", "must be true or false"},
      {R"({})", "locks[0].lines is missing"},
  };
  for (const auto& [lock, cause] : refusals) {
    expect_refused(run_attacks, R"({"locks":[)" + lock + "]}", cause);
  }
}

}  // namespace
}  // namespace linefall::scenario
