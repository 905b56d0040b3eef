// The replay viewer: the boards, between a bar of things to do with them and the timeline.
#include <string>
#include <utility>
#include <vector>

#include "client/ui/board/board_drawing.hpp"
#include "client/ui/match/pit_buttons.hpp"
#include "client/ui/match/timeline.hpp"
#include "client/ui/match/watch_controls.hpp"
#include "client/ui/model/command_keys.hpp"
#include "client/ui/model/wording.hpp"
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"

namespace linefall::client::ui {
namespace {

// The boards need this much height to show their figures.
constexpr Rect replay_top_bar{8, 3, 944, 24};
constexpr Rect replay_boards_area{8, 27, 944, 464};
constexpr Rect replay_timeline_row{9, 491, 942, 20};
constexpr Rect replay_bottom_bar{8, 513, 944, 24};
constexpr int replay_camera_units = 84;
constexpr int skipped_seconds = 5;

using OrderKind = ReplayCommand::Kind;

struct ReplayControl {
  std::string id;
  std::string label;
  int width = 0;
  Key key{};
  std::optional<Key> on_gamepad;
  ReplayCommand order;
  bool is_on = false;
};

std::vector<ReplayControl> transport_controls(const Words& words, const ReplayScene& replay) {
  constexpr Tick skip = skipped_seconds * ticks_per_second;
  // clang-format off
  std::vector<ReplayControl> controls{
      {"play", replay.is_playing ? words("Pause") : words.in_context("replay", "Play"), 116, Key::space, Key::pad_a, {OrderKind::toggle_playing}},
      {"piece_back", words("− Piece"), 80, Key::left, Key::pad_left, {OrderKind::step_piece, -1}},
      {"piece_on", words("+ Piece"), 80, Key::right, Key::pad_right, {OrderKind::step_piece, 1}},
      {"tick_back", words("− Tick"), 80, Key::comma, Key::pad_left_bumper, {OrderKind::step_ticks, -1}},
      {"tick_on", words("+ Tick"), 80, Key::period, Key::pad_right_bumper, {OrderKind::step_ticks, 1}},
      {"skip_back", words("− {} s", skipped_seconds), 88, Key::page_up, Key::pad_left_trigger, {OrderKind::skip_ticks, -skip}},
      {"skip_on", words("+ {} s", skipped_seconds), 88, Key::page_down, Key::pad_right_trigger, {OrderKind::skip_ticks, skip}},
      {"slower", words("Slower"), 76, Key::down, Key::pad_down, {OrderKind::change_speed, -1}},
      {"faster", words("Faster"), 76, Key::up, Key::pad_up, {OrderKind::change_speed, 1}}};
  // clang-format on
  const auto seats = static_cast<int>(replay.round.seats.size());
  if (seats == 1) return controls;
  controls.push_back({"board", words("Board"), 88, Key::tab, Key::pad_x,
                      ReplayCommand{OrderKind::choose_seat, (replay.seat + 1) % seats}});
  if (seats == 2) return controls;
  controls.push_back({"all", words("See all"), 92, Key::digit_1, std::nullopt,
                      ReplayCommand{OrderKind::toggle_all}, replay.shows_all});
  return controls;
}

// From right to left.
std::vector<ReplayControl> top_controls(const Words& words, const ReplayScene& replay) {
  std::vector<ReplayControl> controls{
      {"close", words("Back"), 76, Key::escape, Key::pad_b, {OrderKind::close}},
      {"save", words("Save"), 64, Key::s, std::nullopt, {OrderKind::save}},
      {"practise", words("Play from here"), 124, Key::p, Key::pad_y, {OrderKind::practise}}};
  if (replay.round.well.is_flat()) {
    controls.push_back({"fumen", words("Copy fumen"), 136, Key::c, std::nullopt,
                        ReplayCommand{OrderKind::copy_fumen}});
  }
  if (replay.rounds > 1) {
    controls.push_back(
        {"round", words("Round {}/{}", replay.round.number, replay.rounds), 128, Key::r,
         Key::pad_back,
         ReplayCommand{OrderKind::choose_round, replay.round.number % replay.rounds}});
  }
  return controls;
}

void add_replay_key(Key key, ReplayCommand order, Page& page) {
  order.is_from_gamepad = is_on_gamepad(key);
  page.shortcuts.emplace(key, order);
}

void add_replay_keys(const std::vector<ReplayControl>& controls, Page& page) {
  for (const ReplayControl& control : controls) {
    add_replay_key(control.key, control.order, page);
    if (control.on_gamepad) add_replay_key(*control.on_gamepad, control.order, page);
  }
}

void add_replay_button(const Scene& scene, const ReplayControl& control, const Rect& box,
                       Page& page) {
  const Key key =
      scene.form.watching.uses_gamepad ? control.on_gamepad.value_or(control.key) : control.key;
  add_key_button({control.id, control.label, key, control.order, control.is_on}, box, page);
}

void add_replay_boards(const Scene& scene, const ReplayScene& replay, const Rect& area,
                       Page& page) {
  Canvas& canvas = page.canvas;
  const std::vector<int> featured =
      replay.shows_all ? std::vector<int>{} : std::vector{replay.seat};
  const std::vector<BoardPlace> places =
      lay_out_watched(replay.round, featured, area, canvas.stage);
  BoardsLook look = look_of(scene);
  look.now = replay.clock;
  draw_boards(replay.round, places, look, canvas);
  if (places.size() == 1) return;
  canvas.list.outline(places[replay.seat].box, canvas.stage.px(1), faded(scene.theme.accent, 0.5F));
  for (int seat = 0; seat < std::ssize(places); ++seat) {
    page.widgets.push_back({"seat " + std::to_string(seat), places[seat].box,
                            Hotspot{ReplayCommand{OrderKind::choose_seat, seat}}});
  }
}

void add_replay_title(const Scene& scene, const ReplayScene& replay, const Rect& box, Page& page) {
  const RoundView& round = replay.round;
  TextStyle style{.size = small_text, .colour = scene.theme.text, .weight = Weight::bold};
  std::string title = scene.words("Replay: {}", round.seats[replay.seat].player.name());
  if (round.result) title = outcome_text(scene.words, round);
  if (replay.differs) {
    title = scene.words("Differs from its recorded result");
    style.colour = scene.theme.danger;
  }
  style.wraps = true;
  page.text(box.inset(3, 0), title, style);
}

// It takes the top bar's place until the next key or click, since a path needs all of that.
void add_replay_notice(const Scene& scene, Page& page) {
  const bool is_problem = !scene.problem.empty();
  page.panel(replay_top_bar);
  page.text(replay_top_bar.inset(8, 0), is_problem ? scene.problem : scene.confirmation,
            {.size = small_text, .colour = is_problem ? scene.theme.danger : scene.theme.accent});
  page.add("notice", replay_top_bar, Hotspot{EditForm([](Form&) {})});
}

void add_replay_top_bar(const Scene& scene, const ReplayScene& replay, Page& page) {
  const std::vector<ReplayControl> controls = top_controls(scene.words, replay);
  const std::vector<WatchControl> camera =
      replay.round.well.is_flat() ? std::vector<WatchControl>{} : camera_controls(scene);
  add_replay_keys(controls, page);
  add_watch_keys(camera, page);
  if (!scene.problem.empty() || !scene.confirmation.empty()) {
    add_replay_notice(scene, page);
    return;
  }
  Rect bar = replay_top_bar;
  for (const ReplayControl& control : controls)
    add_replay_button(scene, control, bar.cut_right(control.width), page);
  // The gamepad's names for the camera's stick are too long for this bar.
  Rect camera_bar = bar.cut_right(static_cast<int>(camera.size()) * replay_camera_units);
  for (const WatchControl& control : camera) {
    add_key_button({control.id, control.label, key_to_show(control.keys), control.edit},
                   camera_bar.cut_left(replay_camera_units), page);
  }
  add_replay_title(scene, replay, bar, page);
}

void add_replay_bottom_bar(const Scene& scene, const ReplayScene& replay, Page& page) {
  const std::vector<ReplayControl> controls = transport_controls(scene.words, replay);
  add_replay_keys(controls, page);
  int width = 0;
  for (const ReplayControl& control : controls) width += control.width;
  Rect bar = replay_bottom_bar.centred({width, replay_bottom_bar.height});
  for (const ReplayControl& control : controls)
    add_replay_button(scene, control, bar.cut_left(control.width), page);
}

std::vector<KeyButton> replay_buttons(const std::vector<ReplayControl>& controls, Page& page) {
  add_replay_keys(controls, page);
  std::vector<KeyButton> buttons;
  buttons.reserve(controls.size());
  for (const ReplayControl& control : controls)
    buttons.push_back({control.id, control.label, {}, control.order, control.is_on});
  return buttons;
}

void add_compact_replay(const Scene& scene, const ReplayScene& replay, Page& page) {
  const bool is_tall = page.canvas.stage.is_tall();
  Rect area = page.canvas.stage.area().inset(4, 2);
  add_button_rows(replay_buttons(transport_controls(scene.words, replay), page), End::bottom, area,
                  page);
  add_timeline(replay, area.cut_bottom(touch_target + (is_tall ? 16 : 0)).inset(2, 0), page);

  std::vector<KeyButton> buttons = replay_buttons(top_controls(scene.words, replay), page);
  if (!replay.round.well.is_flat()) {
    const std::vector<WatchControl> camera = camera_controls(scene);
    add_watch_keys(camera, page);
    for (const WatchControl& control : camera)
      buttons.push_back({control.id, control.label, {}, control.edit});
  }
  Rect top = area;
  const Rect title = is_tall ? top.cut_top(20) : top.cut_right(200).cut_top(touch_target);
  add_replay_title(scene, replay, title, page);
  add_button_rows(std::move(buttons), End::top, top, page);
  area.cut_top(top.y - area.y);
  add_replay_boards(scene, replay, area, page);
  add_notice(scene, page);
}

}  // namespace

void build_replay(const Scene& scene, Page& page) {
  const ReplayScene& replay = *scene.replay;
  page.takes_focus = false;
  add_replay_key(Key::home, {OrderKind::seek, 0}, page);
  add_replay_key(Key::end, {OrderKind::seek, replay.length}, page);
  if (page.is_compact()) {
    add_compact_replay(scene, replay, page);
    return;
  }
  add_replay_boards(scene, replay, replay_boards_area, page);
  add_timeline(replay, replay_timeline_row, page);
  add_replay_bottom_bar(scene, replay, page);
  add_replay_top_bar(scene, replay, page);  // Last, so that a rebound camera takes no other key.
}

}  // namespace linefall::client::ui
