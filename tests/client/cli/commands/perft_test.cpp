#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <stdexcept>

#include "client/cli/commands/perft_command.hpp"

namespace linefall::client {
namespace {

std::string perft_output(std::string_view queue) {
  std::ostringstream out;
  print_perft(queue, out);
  return out.str();
}

TEST(PerftCommand, PrintsOnlyTheCountForLettersOfEitherCase) {
  EXPECT_EQ(perft_output("I"), "17\n");
  EXPECT_EQ(perft_output("iOl"), "5266\n");
}

TEST(PerftCommand, SaysWhatIsWrongWithAQueue) {
  for (const auto& [queue, complaint] : {std::pair{"IOX", "piece 3"},
                                         {"I O", "piece 2"},
                                         {"Ié", "piece 2"},
                                         {"", "has 0 pieces"},
                                         {"OOOOOOOOOO", "1 to 9"}}) {
    const char* const typed = queue;
    EXPECT_THAT([typed] { perft_output(typed); },
                testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(complaint)));
  }
}

}  // namespace
}  // namespace linefall::client
