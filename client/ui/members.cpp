#include "client/ui/members.hpp"

#include <fmt/format.h>

#include "client/core/requests.hpp"
#include "client/ui/menu_parts.hpp"
#include "client/ui/steppers.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

constexpr int attack_percent_step = 10;

std::string status_of(const v1::Member& member) {
  if (!member.connected()) return "Away";
  if (member.role() == v1::ROLE_SPECTATOR) return "Watching";
  if (member.role() == v1::ROLE_WAITING) return "In line";
  return member.ready() ? "Ready" : "Not ready";
}

std::string tag_of(const v1::Member& member, const Connection& connection) {
  if (member.bot_level() > 0) return fmt::format("Level {}", member.bot_level());
  const bool is_host = member.id() == connection.room->host();
  if (member.id() == connection.member) return is_host ? "You, host" : "You";
  return is_host ? "Host" : "";
}

TableRow member_row(const v1::Member& member, const Connection& connection) {
  const bool plays = member.role() == v1::ROLE_PLAYER;
  TableRow row{{member.name(), tag_of(member, connection),
                plays && connection.has_teams() ? std::to_string(member.team()) : "",
                plays ? fmt::format("{}%", member.attack_percent()) : "", status_of(member)},
               plays && member.ready()};
  if (connection.is_host()) {
    row.id = fmt::format("member {}", member.id());
    row.command = EditForm{[id = member.id()](Form& form) {
      form.chosen_member = id;
      form.focus.clear();
    }};
  }
  return row;
}

std::string head_count_text(const Connection& connection) {
  const v1::RoomState& room = *connection.room;
  const int players = connection.seated();
  const auto others = room.members_size() - players + static_cast<int>(room.more_spectators());
  return fmt::format("{} of {} seated", players, room.setup().seats()) +
         (others > 0 ? fmt::format("   ·   {} watching", others) : "");
}

Stepper attack_stepper(const v1::Member& member) {
  const auto choose = [id = member.id()](int percent) -> Command {
    return requests::set_attack_percent(id, percent);
  };
  Stepper stepper =
      setting_stepper({.name = "The attack percentage", .max = max_attack_percent},
                      static_cast<int>(member.attack_percent()), choose, attack_percent_step);
  stepper.value = fmt::format("Attack {}%", member.attack_percent());
  return stepper;
}

}  // namespace

void add_member_table(const Scene& scene, const Rect& area, Page& page) {
  const Connection& connection = *scene.connection;
  std::vector<TableRow> rows;
  for (const v1::Member& member : connection.room->members()) {
    rows.push_back(member_row(member, connection));
    rows.back().is_chosen = connection.is_host() && member.id() == scene.form.chosen_member;
  }
  const std::vector<Column> columns{{"Name", 152},
                                    {"", 68},
                                    {connection.has_teams() ? "Team" : "", 36, Align::centre},
                                    {"Attack", 48, Align::right},
                                    {"Status", 72, Align::right}};
  add_table(scene, columns, rows, page, {}, {.area = area, .row_height = 28});
  page.text({area.right() - 240, area.bottom() - 28, 240, 28}, head_count_text(connection),
            {.size = small_text, .colour = scene.theme.quiet, .align = Align::right});
}

void add_member_controls(const Scene& scene, const v1::Member& member, Rect column, Page& page) {
  const Connection& connection = *scene.connection;
  const EditForm close = [id = member.id()](Form& form) {
    form.chosen_member = 0;
    form.focus = fmt::format("member {}", id);
  };
  page.text(next_control(column), member.name(),
            {.size = body_text, .colour = scene.theme.text, .weight = Weight::bold});
  if (connection.has_teams()) page.add("team", next_control(column), team_stepper(member));
  page.add("attack", next_control(column), attack_stepper(member));
  if (member.id() != connection.member) {
    const bool is_bot = member.bot_level() > 0;
    if (!is_bot) {
      page.add("hand_over", next_control(column),
               Button{"Make host", Send{{requests::hand_over(member.id())}, close}, Key::h});
    }
    page.add(
        "kick", next_control(column),
        Button{is_bot ? "Remove" : "Kick", Send{{requests::kick(member.id())}, close}, Key::k});
  }
  page.add("done", next_control(column), Button{"Done", close, Key::escape});
}

Stepper team_stepper(const v1::Member& member) {
  const auto choose = [id = member.id()](int team) -> Command {
    return requests::set_team(id, team);
  };
  Stepper stepper = setting_stepper({.name = "A team", .min = 1, .max = max_teams},
                                    static_cast<int>(member.team()), choose);
  stepper.value = fmt::format("Team {}", member.team());
  return stepper;
}

}  // namespace linefall::client::ui
