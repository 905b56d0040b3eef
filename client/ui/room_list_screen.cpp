// A server's rooms, to join or watch, and a way to make one.
#include <fmt/format.h>

#include <array>

#include "client/core/requests.hpp"
#include "client/ui/menu_parts.hpp"
#include "client/ui/screens.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

TableRow row_of(const v1::RoomSummary& room) {
  const char* state = room.playing() ? "Playing" : "Open";
  return {{room.name(), room.preset() + (room.custom_rules() ? "*" : ""),
           fmt::format("{} of {}", room.players(), room.seats()),
           room.has_password() ? "Locked" : state}};
}

void add_rooms(const Scene& scene, Page& page) {
  const auto& rooms = scene.connection->rooms->rooms();
  if (rooms.empty()) {
    const Rect box{table_area.x, controls_area.y, table_area.width, 156};
    page.panel(box);
    page.text(box, "No rooms yet. Make the first one.",
              {.size = body_text, .colour = scene.theme.quiet, .align = Align::centre});
    return;
  }
  std::vector<TableRow> rows;
  for (const v1::RoomSummary& room : rooms) rows.push_back(row_of(room));
  const std::array<Column, 4> columns{{{"Room", 128}, {"Rules", 80}, {"Players", 64}, {"", 56}}};
  add_table(scene, columns, rows, page, [&](int index, Rect spare) {
    const std::string& name = rooms[index].name();
    page.add("join " + name, spare.cut_left(104),
             Button{"Join", requests::join_room(name, v1::ROLE_PLAYER)});
    page.add("watch " + name, spare.cut_right(124),
             Button{"Watch", requests::join_room(name, v1::ROLE_SPECTATOR)});
  });
}

}  // namespace

void build_room_list(const Scene& scene, Page& page) {
  add_heading(scene, "Rooms", scene.connection->server, page);
  add_rooms(scene, page);

  const std::string suggestion = scene.form.name + "'s room";
  const Command make =
      requests::create_room(scene.form.new_room.empty() ? suggestion : scene.form.new_room, {});
  Rect column = controls_area;
  page.add("make", next_control(column), Button{"Make a room", make, Key::m, true});
  page.add("new_room", next_control(column),
           TextField{&Form::new_room, max_room_name_characters, suggestion, make});
  column.cut_top(40);
  page.add("refresh", next_control(column), Button{"Refresh", requests::list_rooms(), Key::r});
  page.add("back", next_control(column), Button{"Disconnect", Disconnect{}, Key::escape});
  add_footer(scene, page);
}

}  // namespace linefall::client::ui
