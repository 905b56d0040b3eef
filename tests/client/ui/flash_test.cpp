#include "client/ui/board/flash.hpp"

#include <gmock/gmock.h>

namespace linefall::client::ui {
namespace {

using ::testing::ElementsAre;

// Rows 2 to 0: '#' is plain, 'W' white and '.' gone.
std::vector<std::string> flash_picture(const Flash& flash, Tick tick) {
  std::vector<std::string> rows;
  for (int y = 2; y >= 0; --y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < 10; ++x) {
      row += "#W."[static_cast<int>(flash_look(flash, tick, {}, cell_at(x, y)))];
    }
  }
  return rows;
}

constexpr Flash split_flash{.layers = bit(0) | bit(2), .start = 100, .end = 120};

TEST(Flash, SweepsAlongTheLowestRowFirst) {
  EXPECT_THAT(flash_picture(split_flash, 100), ElementsAre("##########",  //
                                                           "##########",  //
                                                           "WW########"));
  EXPECT_THAT(flash_picture(split_flash, 104), ElementsAre("WWWW######",  //
                                                           "##########",  //
                                                           "WWWWWWW###"));
}

TEST(Flash, StaysWhiteForTheThirdQuarter) {
  for (Tick tick = 109; tick < 115; ++tick) {
    EXPECT_THAT(flash_picture(split_flash, tick),
                ElementsAre("WWWWWWWWWW", "##########", "WWWWWWWWWW"));
  }
}

TEST(Flash, LeavesTheRowsEmptyForTheLastQuarterWithTheRestHanging) {
  for (Tick tick = 115; tick < 120; ++tick) {
    EXPECT_THAT(flash_picture(split_flash, tick),
                ElementsAre("..........", "##########", ".........."));
  }
}

TEST(Flash, OfAnyLengthShowsEveryCellWhite) {
  for (Tick length = 1; length <= 120; ++length) {
    const Flash flash{.layers = 0b111, .start = 0, .end = length};
    EXPECT_THAT(flash_picture(flash, (length - 1) / 2), ::testing::Each("WWWWWWWWWW")) << length;
  }
}

}  // namespace
}  // namespace linefall::client::ui
