#include <gmock/gmock.h>

#include "client/ui/match/match_layout.hpp"
#include "common/rules/movement.hpp"
#include "tests/e2e/desktop/room_observer.hpp"
#include "tests/e2e/desktop/virtual_screen.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

// The middles of some buttons under the pit.
constexpr int left_button = 36;
constexpr int tip_away_button = 388;
constexpr int drop_button = 684;
constexpr int view_right_button = 868;

void click_pit_button(const VirtualScreen& screen, int x) {
  screen.xdotool({"mousemove", std::to_string(x),
                  std::to_string(client::ui::pit_buttons_area.y + 16), "click", "1"});
}

// With no gravity, and room on every side for any turn.
v1::RoomSetup roomy_practice_pit() {
  v1::RoomSetup setup;
  setup.mutable_rules()->set_preset("pit");
  for (const auto& [name, value] :
       {std::pair("mode", "practice"), {"width", "7"}, {"depth", "7"}}) {
    v1::Setting& setting = *setup.mutable_rules()->add_settings();
    setting.set_name(name);
    setting.set_value(value);
  }
  return setup;
}

TEST(DesktopPit, ClicksOnTheButtonsMoveTurnAndDropAPieceOnTheServer) {
  const ServerProcess server;
  RoomObserver observer(server.address(), "pit", roomy_practice_pit());
  ASSERT_TRUE(observer.sees([](const client::Session& session) { return session.is_host(); }));
  const VirtualScreen screen;
  const Process player(screen.client_command({"--server", server.address(), "--room", "pit"}));
  ASSERT_TRUE(observer.sees([](const client::Session& session) {
    return session.room()->members_size() == 2;
  })) << player.errors();
  observer.request(client::requests::start_match());

  BoardView board;
  const auto sees_board = [&](const std::function<bool()>& condition) {
    return observer.sees([&](const client::Session& session) {
      if (session.round() != nullptr) board = session.round()->seats[0].board;
      return condition();
    });
  };
  ASSERT_TRUE(sees_board([&] { return !board.piece.cells.empty(); }));
  Piece expected = spawned(board.piece.shape, board.stack.well()).moved(cell_at(0, -1));
  const auto click_to_get = [&](int button, const Piece& piece) {
    expected = piece;
    click_pit_button(screen, button);
    return sees_board([&] { return board.piece.cells == expected.cells; });
  };

  ASSERT_TRUE(click_to_get(left_button, expected.moved({.x = -1})));
  ASSERT_TRUE(click_to_get(tip_away_button, turned_in_box(expected, Action::turn_back)));
  // From the right-hand side, the screen's left is the pit's front.
  click_pit_button(screen, view_right_button);
  ASSERT_TRUE(click_to_get(left_button, expected.moved({.z = 1})));

  const Cells landing = board.ghost();
  click_pit_button(screen, drop_button);
  ASSERT_TRUE(sees_board([&] { return board.tally.pieces == 1; }));
  for (const Cell cube : landing) EXPECT_EQ(board.stack.at(cube), Paint::plain);
}

}  // namespace
}  // namespace linefall::test
