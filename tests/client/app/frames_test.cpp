#include <gmock/gmock.h>

#include "client/app/game.hpp"
#include "client/desktop/pacing.hpp"
#include "client/ui/toolkit/page.hpp"
#include "tests/support/temp_folder.hpp"
#include "tests/support/wait.hpp"

namespace linefall::client::app {
namespace {

using namespace std::chrono_literals;

TEST(Frames, AKeyShowsInTheNextFrameThoughNoTimeHasPassed) {
  const test::TempFolder profile;
  Preset still = preset_named(default_preset);
  still.rules.mode = Mode::practice;
  still.rules.gravity = 0;
  Game game({.solo = still, .profile = profile.path()}, ui::stage_size);
  Time now{};
  const auto board_in = [](const ui::Scene& scene) {
    const bool has_round = scene.connection && scene.connection->round;
    return has_round ? scene.connection->round->seats.at(0).board : BoardView();
  };
  ASSERT_TRUE(test::eventually([&] {
    game.update(now = steady_now());
    return !board_in(game.scene(now)).piece.cells.empty();
  }));

  const ui::Scene before = game.scene(now);
  game.handle(KeyPressed{Key::left}, now);
  game.update(now);
  const ui::Scene after = game.scene(now);
  EXPECT_EQ(board_in(after).piece.cells[0].x, board_in(before).piece.cells[0].x - 1);
  EXPECT_TRUE(ui::page_of(after).canvas.list != ui::page_of(before).canvas.list);
}

TEST(Frames, ALimitHoldsItsRateThoughEverySleepRunsOver) {
  Time due{};
  int frames = 0;
  for (Time now{}; now < 10s; now = due + 1ms, ++frames) due = next_frame_time(due, now, 100);
  EXPECT_EQ(frames, 1000);
}

TEST(Frames, APauseIsNotMadeUpForWithABurst) { EXPECT_EQ(next_frame_time(1s, 5s, 100), 5s + 10ms); }

TEST(Frames, FullscreenIsRememberedAndTogglesBack) {
  const test::TempFolder profile;
  const Options options{.profile = profile.path()};
  Game(options, ui::stage_size).handle(FullscreenToggled{}, {});
  Game restarted(options, ui::stage_size);
  EXPECT_TRUE(restarted.wants_fullscreen());
  restarted.handle(FullscreenToggled{}, {});
  EXPECT_FALSE(restarted.wants_fullscreen());
}

}  // namespace
}  // namespace linefall::client::app
