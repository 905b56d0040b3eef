#include <gmock/gmock.h>

#include <array>

#include "client/platform/typeset.hpp"
#include "client/ui/match_layout.hpp"
#include "tests/client/ui/room_scenes.hpp"
#include "tests/client/ui/round_scenes.hpp"
#include "tests/client/ui/scenes.hpp"

namespace linefall::client::ui {
namespace {

constexpr std::array<Size, 6> window_sizes{
    {{960, 540}, {1280, 720}, {1366, 768}, {1000, 1400}, {1920, 1080}, {3840, 2160}}};

std::vector<BoardPlace> boards_in(Size window, int seats, std::optional<int> own_seat) {
  return lay_out_boards(seats, own_seat, {}, Stage(window));
}

bool are_apart_within(const std::vector<Rect>& boxes, const Rect& bounds) {
  return std::ranges::all_of(boxes, [&](const Rect& box) {
    const auto overlaps = [&](const Rect& other) { return box.overlaps(other); };
    return box.empty() || (bounds.contains(box) && std::ranges::count_if(boxes, overlaps) == 1);
  });
}

void expect_boards_apart(Size window, int seats, std::optional<int> own_seat) {
  SCOPED_TRACE(::testing::Message() << seats << " seats at width " << window.width);
  std::vector<Rect> boxes;
  for (const BoardPlace& board : boards_in(window, seats, own_seat)) {
    ASSERT_GE(board.well.cell, 2);
    ASSERT_EQ(board.well.box.width, 10 * board.well.cell);
    ASSERT_TRUE(are_apart_within(
        {board.well.box, board.meter, board.name, board.left, board.right, board.statistics},
        board.box));
    boxes.push_back(board.box);
  }
  EXPECT_EQ(std::ssize(boxes), seats);
  EXPECT_TRUE(are_apart_within(boxes, {0, 0, window.width, window.height}));
}

TEST(Layout, BoardsAndTheirPartsNeverOverlap) {
  for (const Size window : window_sizes) {
    for (int seats = 1; seats <= 99; ++seats) {
      expect_boards_apart(window, seats, seats / 2);
      expect_boards_apart(window, seats, std::nullopt);
    }
  }
}

TEST(Layout, ADuelHasTwoEqualBoardsWithThePlayersOnTheLeft) {
  for (const int own : {0, 1}) {
    const auto boards = boards_in({960, 540}, 2, own);
    EXPECT_EQ(boards[0].well.cell, boards[1].well.cell);
    EXPECT_LT(boards[own].box.x, boards[1 - own].box.x);
  }
}

TEST(Layout, ThePlayersBoardIsFullSizeInAnyCrowd) {
  for (const Size window : window_sizes) {
    for (int seats = 3; seats <= 99; ++seats) {
      const auto boards = boards_in(window, seats, 2);
      EXPECT_EQ(boards[2].detail, Detail::statistics) << seats;
      EXPECT_GT(boards[2].well.cell, boards[0].well.cell) << seats;
    }
  }
}

std::vector<Scene> every_settings_screen() {
  using enum SettingsTab;
  std::vector<Scene> scenes{settings_scene(handling), settings_scene(keys),
                            settings_scene(pit_keys), settings_scene(look_and_sound)};
  scenes.emplace_back(settings_scene(handling)).form.is_in_test_well = true;
  Form& crowded = scenes.emplace_back(settings_scene(keys)).form;
  crowded.action_to_bind = Action::left;
  for (int key = 0; key <= static_cast<int>(Key::pad_look_press); ++key) {
    crowded.preferences.handling.bindings[static_cast<Key>(key)] =
        static_cast<Action>(5 + key / 10);
  }
  return scenes;
}

std::vector<Scene> every_screen() {
  std::vector<Scene> scenes{
      home_scene(),   room_list_scene(0), room_list_scene(20), room_scene(12),  match_scene(2, -90),
      match_scene(2), match_scene(3),     match_scene(6),      match_scene(99), result_scene(12)};
  scenes.emplace_back(home_scene()).problem =
      "Cannot reach play.example:7450: the connection was refused. Check the address, and that "
      "the server is running.";
  scenes.emplace_back(home_scene()).changed_key = {"play.example", std::string(64, '0')};
  scenes.emplace_back(room_list_scene(0)).connection->awaited_room = "den";
  scenes.emplace_back(match_scene(2)).form.is_leaving_match = true;
  std::ranges::copy(every_settings_screen(), std::back_inserter(scenes));
  std::ranges::copy(every_room_screen(), std::back_inserter(scenes));
  for (Scene scene : {royale_scene(), pit_scene(2), pit_scene(2, -90), pit_scene(5), pit_scene(99),
                      in_mode(Mode::marathon, pit_scene(1)), in_mode(Mode::dig, match_scene(1)),
                      in_mode(Mode::ultra, result_scene(1))}) {
    scenes.push_back(scene);
    scene.connection->round->own_seat.reset();
    scenes.push_back(scene);
  }
  // A button is at its fullest with the focus, when it shows the Enter key.
  for (const Scene& scene : std::vector(scenes)) {
    const Page page = page_of(scene);
    for (const Widget& widget : page.widgets) {
      if (page.takes_focus) scenes.emplace_back(scene).form.focus = widget.id;
    }
  }
  return scenes;
}

void expect_tidy(const Page& page, const Fonts& fonts) {
  const Size window = page.canvas.list.size;
  SCOPED_TRACE(::testing::Message() << "width " << window.width);
  std::vector<Rect> labels;
  for (const Label& label : page.canvas.list.labels) {
    EXPECT_FALSE(typeset(label, fonts).is_shortened) << label.text;
    labels.push_back(label.box);
  }
  std::vector<Rect> widgets;
  widgets.reserve(page.widgets.size());
  for (const Widget& widget : page.widgets) widgets.push_back(widget.box);
  const std::string& first_words = page.canvas.list.labels.front().text;
  EXPECT_TRUE(are_apart_within(labels, {0, 0, window.width, window.height})) << first_words;
  EXPECT_TRUE(are_apart_within(widgets, {0, 0, window.width, window.height})) << first_words;
}

TEST(Layout, NoScreenHasTextThatOverlapsOrIsCutOff) {
  const Fonts fonts;
  for (Scene& scene : every_screen()) {
    for (const Size window : window_sizes) {
      scene.window = window;
      expect_tidy(page_of(scene), fonts);
      if (HasFailure()) return;
    }
  }
}

}  // namespace
}  // namespace linefall::client::ui
