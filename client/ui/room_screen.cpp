// A room between matches: who is in it, and getting ready.
#include <fmt/format.h>

#include <array>

#include "client/core/requests.hpp"
#include "client/ui/menu_parts.hpp"
#include "client/ui/screens.hpp"
#include "client/ui/wording.hpp"

namespace linefall::client::ui {
namespace {

std::string status_of(const v1::Member& member) {
  if (!member.connected()) return "Away";
  if (member.role() == v1::ROLE_SPECTATOR) return "Watching";
  if (member.role() == v1::ROLE_WAITING) return "Next in line";
  return member.ready() ? "Ready" : "Not ready";
}

std::string tags_of(const v1::Member& member, const Connection& connection) {
  if (member.bot_level() > 0) return fmt::format("Bot, level {}", member.bot_level());
  const bool is_host = member.id() == connection.room->host();
  if (member.id() == connection.member) return is_host ? "You, host" : "You";
  return is_host ? "Host" : "";
}

void add_members(const Scene& scene, Page& page) {
  const Connection& connection = *scene.connection;
  const auto& members = connection.room->members();
  std::vector<TableRow> rows;
  for (const v1::Member& member : members) {
    rows.push_back({{member.name(), tags_of(member, connection), status_of(member)},
                    member.role() == v1::ROLE_PLAYER && member.ready()});
  }
  const std::array<Column, 3> columns{{{"Name", 240}, {"", 96}, {"Status", 96}}};
  add_table(scene, columns, rows, page, [&](int index, Rect spare) {
    const v1::Member& member = members[index];
    if (!connection.is_host() || member.bot_level() == 0) return;
    page.add(fmt::format("remove {}", member.id()), spare,
             Button{"Remove", requests::kick(member.id())});
  });
}

void add_own_controls(const v1::Member& me, Rect& column, Page& page) {
  if (me.role() == v1::ROLE_PLAYER) {
    page.add("ready", next_control(column),
             Button{me.ready() ? "Not ready" : "Ready", requests::set_ready(!me.ready()), Key::r,
                    !me.ready()});
  }
  page.add("role", next_control(column),
           me.role() == v1::ROLE_SPECTATOR
               ? Button{"Take a seat", requests::set_role(v1::ROLE_PLAYER), Key::p}
               : Button{"Just watch", requests::set_role(v1::ROLE_SPECTATOR), Key::w});
}

void add_host_controls(const Form& form, Rect& column, Page& page) {
  column.cut_top(16);
  add_caption(column, "As the host", page);
  page.add("add_bot", next_control(column),
           Button{"Add a bot", requests::add_bot(form.bot_level), Key::b});
  page.add("bot_level", next_control(column), bot_level_stepper(form));
  page.add("start", next_control(column), Button{"Start now", requests::start_match(), Key::s});
}

}  // namespace

void build_room(const Scene& scene, Page& page) {
  const Connection& connection = *scene.connection;
  const v1::RoomState& room = *connection.room;
  add_heading(scene, room.name(),
              fmt::format("Rules: {}   ·   First to {}   ·   {}", room.setup().rules().preset(),
                          room.setup().first_to(), waiting_text(room)),
              page);

  Rect column = controls_area;
  add_own_controls(*connection.me(), column, page);
  if (connection.is_host()) add_host_controls(scene.form, column, page);
  column.cut_top(40);
  page.add("leave", next_control(column), Button{"Leave", leave_command(connection), Key::escape});
  add_members(scene, page);
  add_footer(scene, page);
}

}  // namespace linefall::client::ui
