// The fixture that runs the whole game against the simulator's server.
#pragma once

#include <gmock/gmock.h>

#include "client/app/game.hpp"
#include "client/ui/toolkit/page.hpp"
#include "tests/sim/fake_platform.hpp"

namespace linefall::sim {

using client::Key;
using client::sound::Sound;
using client::ui::Scene;
using client::ui::Screen;
using testing::HasSubstr;

class WholeGame : public testing::Test {
 protected:
  Time now() { return world.scheduler().now(); }
  void start(const client::app::Options& options = {}) {
    game.emplace(options, client::ui::stage_size, platform);
  }

  // As often as a browser would ask for one.
  const Scene& next_frame() {
    world.run_for(16ms);
    return scene = game->frame(now());
  }

  bool sees(const std::function<bool()>& condition, Time limit = 30s) {
    for (const Time end = now() + limit; now() < end;) {
      next_frame();
      if (condition()) return true;
    }
    return false;
  }
  bool reaches(Screen screen, Time limit = 30s) {
    return sees([&] { return screen_of(scene) == screen; }, limit);
  }

  void hit(Key key) {
    game->handle(client::KeyPressed{key}, now());
    game->handle(client::KeyReleased{key}, now());
  }
  void type(std::u32string_view text) {
    for (const char32_t point : text) game->handle(client::TextTyped{point}, now());
  }
  bool has_widget(const std::string& id) {
    return std::ranges::count(page_of(next_frame()).widgets, id, &client::ui::Widget::id) > 0;
  }

  const client::RoundView& round() const { return scene.connection.value().round.value(); }
  const BoardView& board() const { return round().seats[round().own_seat.value()].board; }
  bool has_piece() {
    return sees([&] {
      return scene.connection->round && round().tick >= 0 && !board().piece.cells.empty();
    });
  }
  bool drop_pieces_until(const std::function<bool()>& condition) {
    return sees([&] {
      if (condition()) return true;
      hit(Key::space);
      return false;
    });
  }

  // Returns the opponent, who hosts and never moves.
  SimClient& start_duel(const v1::RoomSetup& setup = setup_for(2, {{"gravity", "0"}})) {
    SimClient& bob = world.player("bob", setup);
    start({.server = "example", .room = "r", .name = "ann"});
    EXPECT_TRUE(reaches(Screen::room));
    bob.ask(requests::start_match());
    EXPECT_TRUE(has_piece());
    return bob;
  }

  void go_offline() {
    platform.is_online = false;
    platform.transport->socket().reset();
  }

  World world;
  FakePlatform platform{world};
  std::optional<client::app::Game> game;
  Scene scene;
};

}  // namespace linefall::sim
