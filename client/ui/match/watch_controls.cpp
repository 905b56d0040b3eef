#include "client/ui/match/watch_controls.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>

#include "client/ui/match/pit_buttons.hpp"
#include "client/ui/match/watched_boards.hpp"
#include "client/ui/model/command_keys.hpp"

namespace linefall::client::ui {
namespace {

constexpr int max_watch_button_units = 128;

EditForm choose_seats(const RoundView& round, std::vector<int> seats) {
  return [seats = std::move(seats), match = round.match_id](Form& form) {
    form.watching.mode = WatchMode::chosen;
    form.watching.chosen_seats = seats;
    form.watching.chosen_in = match;
  };
}

EditForm choose_mode(WatchMode mode) {
  return [mode](Form& form) { form.watching.mode = mode; };
}

EditForm noting_device(Key key, const EditForm& edit) {
  return [key, edit](Form& form) {
    form.watching.uses_gamepad = is_on_gamepad(key);
    edit(form);
  };
}

bool has_boards_to_choose(const RoundView& round, const Watching& watching) {
  return round.seats.size() > (watching.is_casting ? 2U : 1U);
}

std::vector<WatchControl> board_controls(const Scene& scene, const RoundView& round) {
  const Watching& watching = scene.form.watching;
  if (!has_boards_to_choose(round, watching)) return {};
  const Words& words = scene.words;
  const WatchMode mode = mode_of(round, watching);
  return {{"all",
           words("See all"),
           {Key::digit_1, Key::pad_x},
           choose_mode(WatchMode::all),
           mode == WatchMode::all},
          {"leader",
           words("Leader"),
           {Key::digit_2, Key::pad_y},
           choose_mode(WatchMode::leader),
           mode == WatchMode::leader},
          {"chosen",
           words("Chosen"),
           {Key::digit_3, Key::pad_a},
           choose_mode(WatchMode::chosen),
           mode == WatchMode::chosen},
          {"previous",
           words("Previous"),
           {Key::left, Key::pad_left},
           choose_seats(round, stepped_choice(round, watching, -1))},
          {"next",
           words("Next board"),
           {Key::right, Key::pad_right},
           choose_seats(round, stepped_choice(round, watching, 1))},
          {"more",
           words("One more"),
           {Key::up, Key::pad_up},
           choose_seats(round, widened_choice(round, watching))},
          {"fewer",
           words("One fewer"),
           {Key::down, Key::pad_down},
           choose_seats(round, narrowed_choice(round, watching))}};
}

}  // namespace

std::vector<WatchControl> round_controls(const Scene& scene, const RoundView& round) {
  std::vector<WatchControl> controls = board_controls(scene, round);
  if (!round.well.is_flat())
    std::ranges::move(camera_controls(scene), std::back_inserter(controls));
  return controls;
}

void add_watch_keys(std::span<const WatchControl> controls, Page& page) {
  for (const WatchControl& control : controls) {
    for (const Key key : control.keys)
      page.shortcuts.emplace(key, noting_device(key, control.edit));
  }
}

void add_watch_bar(const Scene& scene, std::span<const WatchControl> controls, bool is_pit,
                   Page& page) {
  if (controls.empty()) return;
  const Rect area = is_pit ? pit_buttons_area : watch_bar_area;
  const auto count = static_cast<int>(controls.size());
  const int width = std::min(area.width / count, max_watch_button_units);
  Rect bar = area.centred({count * width, area.height});
  for (const WatchControl& control : controls) {
    const std::optional<Key> key = key_to_show(control.keys, scene.form.watching.uses_gamepad);
    add_key_button({control.id, control.label, key, control.edit, control.is_on},
                   bar.cut_left(width), page);
  }
}

void add_compact_watch_bar(std::span<const WatchControl> controls, Rect& area, Page& page) {
  constexpr auto left_out =
      std::to_array<std::string_view>({"chosen", "previous", "more", "fewer"});
  std::vector<KeyButton> buttons;
  for (const WatchControl& control : controls) {
    if (std::ranges::count(left_out, control.id) == 0)
      buttons.push_back({control.id, control.label, {}, control.edit, control.is_on});
  }
  add_button_rows(std::move(buttons), End::bottom, area, page);
}

void add_board_choosing(const Scene& scene, const RoundView& round,
                        std::span<const BoardPlace> places, Page& page) {
  if (!has_boards_to_choose(round, scene.form.watching)) return;
  for (int seat = 0; seat < std::ssize(places); ++seat) {
    if (round.seats[seat].standing.out()) continue;
    page.widgets.push_back(
        {"seat " + std::to_string(seat), places[seat].box,
         Hotspot{choose_seats(round, toggled_choice(round, scene.form.watching, seat))}});
  }
}

}  // namespace linefall::client::ui
