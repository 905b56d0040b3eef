// The room list screen: rooms to join or watch, quick play, and joining by name.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/core/session/requests.hpp"
#include "client/ui/model/room_wording.hpp"
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

constexpr Rect motd_area{48, 64, 864, 38};

TableRow row_of(const Words& words, const v1::RoomSummary& room) {
  return {.cells = {room.name(),
                    room.rated() ? words("Rated") : game_text(words, room.mode(), room.format()),
                    room.preset() + (room.custom_rules() ? "*" : ""),
                    fmt::format("{}/{}", room.players(), room.seats()),
                    room.playing() ? words("Playing") : words.in_context("room", "Open")},
          .id = "join " + room.name(),
          .command = requests::join_room(room.name(), v1::ROLE_PLAYER)};
}

void draw_padlock(const Rect& room, Canvas& canvas) {
  const Rect lock = room.centred({12, 14});
  const Stage& stage = canvas.stage;
  canvas.list.outline(stage.px({lock.x + 2, lock.y, 8, 8}), stage.px(2), canvas.theme.warning);
  canvas.list.fill(stage.px({lock.x, lock.y + 6, 12, 8}), canvas.theme.warning);
}

void draw_key_icon(const Rect& room, Canvas& canvas) {
  const Rect key = room.centred({16, 8});
  const Stage& stage = canvas.stage;
  canvas.list.outline(stage.px({key.x, key.y, 8, 8}), stage.px(2), canvas.theme.accent);
  canvas.list.fill(stage.px({key.x + 8, key.y + 3, 8, 2}), canvas.theme.accent);
  canvas.list.fill(stage.px({key.x + 13, key.y + 5, 2, 3}), canvas.theme.accent);
}

void add_rooms(const Scene& scene, Page& page) {
  const auto& rooms = scene.connection->rooms->rooms();
  if (rooms.empty()) {
    add_empty_table(scene.words("No rooms yet. Make the first one."), page);
    return;
  }
  std::vector<TableRow> rows;
  for (const v1::RoomSummary& room : rooms) rows.push_back(row_of(scene.words, room));
  const std::array<Column, 5> columns{{{scene.words("Room"), 132},
                                       {scene.words("Game"), 84},
                                       {scene.words("Rules"), 96},
                                       {scene.words("Players"), 48},
                                       {"", 52}}};
  add_table(scene, columns, rows, page, [&](int index, Rect spare) {
    const std::string& name = rooms[index].name();
    page.add("watch " + name, spare.cut_right(page.is_compact() ? 72 : 120),
             Button{page.canvas.words("Watch"), requests::join_room(name, v1::ROLE_SPECTATOR)});
    const bool is_locked = rooms[index].has_password();
    if (rooms[index].keys_only())
      draw_key_icon(is_locked ? spare.cut_bottom(10) : spare, page.canvas);
    if (is_locked) draw_padlock(spare, page.canvas);
  });
}

void add_joining_by_name(const Form& form, Rect& column, Page& page) {
  const auto join_as = [&](v1::Role role) -> Command {
    if (form.sought_room.empty()) return Refuse{page.canvas.words("Type the room's name first.")};
    return requests::join_room(form.sought_room, role);
  };
  add_caption(column, page.canvas.words("An unlisted room"), page);
  page.add("sought_room", next_control(column),
           TextField{&Form::sought_room, max_room_name_characters, page.canvas.words("Its name"),
                     join_as(v1::ROLE_PLAYER)});
  Rect buttons = next_control(column);
  page.add("join_named", buttons.cut_left(103),
           Button{page.canvas.words("Join"), join_as(v1::ROLE_PLAYER)});
  page.add("watch_named", buttons.cut_right(118),
           Button{page.canvas.words("Watch"), join_as(v1::ROLE_SPECTATOR)});
}

}  // namespace

void build_room_list(const Scene& scene, Page& page) {
  const bool is_hosting = !scene.connection->hosted_at.empty();
  const std::string& motd = scene.connection->motd;
  add_heading(scene, scene.words("Rooms"),
              is_hosting || !motd.empty() ? "" : scene.connection->server, page);
  if (!motd.empty())
    page.text(motd_area, motd, {.size = small_text, .colour = scene.theme.text, .wraps = true});
  Rect column = controls_area;
  page.add("quick_play", next_control(column),
           Button{scene.words("Quick play"), requests::quick_play(), Key::q, true});
  page.add("make", next_control(column),
           Button{scene.words("Make a room"), open_screen(Screen::new_room), Key::m});
  if (page.is_compact()) add_rooms(scene, page);  // Where they show without scrolling.
  column.cut_top(16);
  add_joining_by_name(scene.form, column, page);
  column.cut_top(16);
  page.add("devices", next_control(column),
           Button{scene.words("Devices"), open_screen(Screen::devices), Key::d});
  page.add("refresh", next_control(column),
           Button{scene.words("Refresh"), requests::list_rooms(), Key::r});
  // To stop hosting ends everyone's games, so one Esc too many must not do it.
  page.add("back", next_control(column),
           is_hosting
               ? Button{scene.words("Stop hosting"), Disconnect{}}
               : Button{scene.has_own_server ? scene.words("Menu") : scene.words("Disconnect"),
                        Disconnect{}, Key::escape});
  if (!page.is_compact()) add_rooms(scene, page);
  const bool shows_key =
      std::ranges::any_of(scene.connection->rooms->rooms(), &v1::RoomSummary::keys_only);
  add_footer(scene, page,
             shows_key ? scene.words("A key marks a room without guests   ·   * marks custom rules")
                       : scene.words("Choose a room to join it   ·   * marks custom rules"));
}

}  // namespace linefall::client::ui
