#include <gmock/gmock.h>

#include <thread>
#include <utility>

#include "client/app/settings_file.hpp"
#include "client/desktop/file_storage.hpp"
#include "client/ui/match/match_layout.hpp"
#include "tests/e2e/desktop/room_observer.hpp"
#include "tests/e2e/desktop/virtual_screen.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

constexpr client::ui::Theme usual;
constexpr client::Point first_home_button{200, 214};

client::Preferences saved_on(const VirtualScreen& screen) {
  return read_settings(client::app::FileStorage(screen.profile())).preferences;
}

TEST(DesktopWindow, F11FillsTheScreenAndAltEnterGivesTheWindowBack) {
  constexpr client::Point corner{4, 4};
  constexpr client::Point button_in_small_window{290, 233};
  const VirtualScreen screen;
  Command command = screen.client_command({});
  command.words.back() = "640x360";
  Process player(command);
  ASSERT_TRUE(shows(screen, button_in_small_window, usual.accent)) << player.errors();
  EXPECT_NE(screen.colour_at(corner), usual.backdrop);

  screen.xdotool({"key", "F11"});
  ASSERT_TRUE(shows(screen, corner, usual.backdrop)) << player.errors();
  EXPECT_TRUE(saved_on(screen).fullscreen);

  screen.xdotool({"key", "alt+Return"});
  ASSERT_TRUE(eventually([&] { return screen.colour_at(corner) != usual.backdrop; }));
  EXPECT_TRUE(shows(screen, button_in_small_window, usual.accent))
      << "Enter must not have pressed it";
  EXPECT_FALSE(saved_on(screen).fullscreen);
  EXPECT_EQ(player.errors(), "") << "Xvfb has no vsync, which is no failure";
}

// A practice game, in which nothing falls by itself.
class DesktopHeldDrop : public ::testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(observer.sees([](const client::Session& session) { return session.is_host(); }));
    Command command = screen.client_command({"--server", server.address(), "--room", "den"});
    *(std::ranges::find(command.words, "--size") + 1) = "640x360";
    player.emplace(command);
    ASSERT_TRUE(observer.sees([](const client::Session& session) {
      return session.room()->members_size() == 2;
    })) << player->errors();
    observer.request(client::requests::start_match());
    ASSERT_TRUE(sees_board([](const BoardView& board) { return !board.piece.cells.empty(); }));
  }

  bool sees_board(const std::function<bool(const BoardView&)>& condition) {
    return observer.sees([&](const client::Session& session) {
      return session.round() != nullptr && condition(session.round()->seats[0].board);
    });
  }

  bool has_dropped(int pieces) {
    return sees_board([&](const BoardView& board) { return board.tally.pieces == pieces; });
  }

  void expect_no_drop_until_pressed_again() {
    std::this_thread::sleep_for(std::chrono::seconds{1});  // X starts to repeat after 660 ms.
    // Keys keep their order, so any drop shows before this hold does.
    screen.xdotool({"keyup", "space", "key", "c"});
    int pieces = 0;
    ASSERT_TRUE(sees_board([&](const BoardView& board) {
      pieces = board.tally.pieces;
      return board.side_pieces.held.has_value();
    }));
    ASSERT_EQ(pieces, 1);
    screen.xdotool({"key", "space"});
    EXPECT_TRUE(has_dropped(2));
  }

  ServerProcess server;
  RoomObserver observer{server.address(), "den", practice_setup()};
  VirtualScreen screen;
  std::optional<Process> player;
};

TEST_F(DesktopHeldDrop, DropsOnePieceThroughAChangeToFullscreen) {
  // X repeats only the last key that went down, and F11 acts as it comes up.
  screen.xdotool({"keydown", "F11", "keydown", "space"});
  ASSERT_TRUE(has_dropped(1));
  screen.xdotool({"keyup", "F11"});
  ASSERT_TRUE(shows(screen, {4, 4}, usual.backdrop));
  expect_no_drop_until_pressed_again();
}

TEST_F(DesktopHeldDrop, DropsOnePieceThroughALossOfFocus) {
  const std::vector<std::string> leave{"search", "--maxdepth", "0", "--name", "", "windowfocus"};
  const std::vector<std::string> come_back{"search", "--name", "Linefall", "windowfocus"};
  screen.xdotool({"mousemove", "0", "0"});  // Or the keys would follow the pointer.
  screen.xdotool(come_back);
  screen.xdotool({"keydown", "space"});
  ASSERT_TRUE(has_dropped(1));
  screen.xdotool(leave);
  screen.xdotool(come_back);
  expect_no_drop_until_pressed_again();

  // A release that the window never receives_chat of does not leave the key dead.
  screen.xdotool({"keydown", "space"});
  ASSERT_TRUE(has_dropped(3));
  screen.xdotool(leave);
  screen.xdotool({"keyup", "space"});
  screen.xdotool(come_back);
  screen.xdotool({"key", "space"});
  EXPECT_TRUE(has_dropped(4));
}

TEST(DesktopWindow, AFirstStartLeadsThroughSettingsAndAMatchToItsResult) {
  constexpr client::Point first_result_button{820, 134};
  const VirtualScreen screen;
  const Process clipboard({.words = {"xclip", "-quiet", "-selection", "clipboard"},
                           .environment = screen.client_command({}).environment,
                           .input = "Zoë\n桜\n"});
  Process player(screen.client_command({}));
  ASSERT_TRUE(shows(screen, first_home_button, usual.accent)) << player.errors();
  ASSERT_TRUE(eventually([&] { return !clipboard.errors().empty(); }));

  screen.xdotool({"key", "shift+Tab", "shift+Tab", "shift+Tab", "shift+Tab", "x", "ctrl+a",
                  "ctrl+v", "Return"});
  screen.xdotool({"key", "e", "Down", "9", "0", "Return", "Escape"});
  ASSERT_TRUE(eventually(
      [&] { return saved_on(screen).handling.shift_delay == std::chrono::milliseconds{90}; }));
  EXPECT_EQ(saved_on(screen).name, "Zoë 桜");

  screen.xdotool({"key", "b"});
  const client::ui::Stage stage(VirtualScreen::size);
  const client::Rect floor = client::ui::lay_out_boards(2, 0, {}, stage)[0].well.box_of({});
  ASSERT_TRUE(shows(screen, floor.centre(), usual.well));
  // Pieces dropped where they appear soon fill the well.
  EXPECT_TRUE(eventually([&] {
    screen.xdotool({"key", "space", "space", "space"});
    return screen.colour_at(first_result_button) == usual.accent;
  }));
}

}  // namespace
}  // namespace linefall::test
