#include "client/ui/screens/members.hpp"

#include <fmt/format.h>

#include "client/core/session/requests.hpp"
#include "client/ui/toolkit/menu_parts.hpp"
#include "client/ui/toolkit/steppers.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

constexpr int attack_percent_step = 10;

std::string status_of(const Words& words, const v1::Member& member) {
  if (!member.connected()) return words.in_context("member", "Away");
  if (member.role() == v1::ROLE_SPECTATOR) return words("Watching");
  if (member.role() == v1::ROLE_WAITING) return words("In line");
  return member.ready() ? words.in_context("status", "Ready")
                        : words.in_context("status", "Not ready");
}

std::string tag_of(const Words& words, const v1::Member& member, const Connection& connection) {
  if (member.bot_level() > 0) return words("Level {}", member.bot_level());
  const bool is_host = member.id() == connection.room->host();
  if (member.id() == connection.member) return is_host ? words("You, host") : words("You");
  return is_host ? words.in_context("member", "Host") : "";
}

TableRow member_row(const Words& words, const v1::Member& member, const Connection& connection) {
  const bool plays = member.role() == v1::ROLE_PLAYER;
  TableRow row{{member.name(), tag_of(words, member, connection),
                plays ? fmt::format("{}%", member.attack_percent()) : "", status_of(words, member)},
               plays && member.ready()};
  if (connection.has_teams())
    row.cells.insert(row.cells.begin() + 2, plays ? std::to_string(member.team()) : "");
  row.name_mark = name_mark(member.identity().empty() && member.bot_level() == 0, member.admin());
  if (connection.is_host()) {
    row.id = fmt::format("member {}", member.id());
    row.command = EditForm{[id = member.id()](Form& form) {
      form.chosen_member = id;
      form.scroll = 0;  // To their controls.
      form.focus.clear();
    }};
  }
  return row;
}

std::string head_count_text(const Words& words, const Connection& connection) {
  const v1::RoomState& room = *connection.room;
  const int players = connection.seated();
  const auto others = room.members_size() - players + static_cast<int>(room.more_spectators());
  return words("{} of {} seated", players, room.setup().seats()) +
         (others > 0 ? "   ·   " + words("{} watching", others) : "");
}

Stepper attack_stepper(const Words& words, const v1::Member& member) {
  const auto choose = [id = member.id()](int percent) -> Command {
    return requests::set_attack_percent(id, percent);
  };
  Stepper stepper =
      setting_stepper(words, {.name = msgid("The attack percentage"), .max = max_attack_percent},
                      static_cast<int>(member.attack_percent()), choose, attack_percent_step);
  stepper.value = words("Attack {}%", member.attack_percent());
  return stepper;
}

}  // namespace

void add_member_table(const Scene& scene, const Rect& area, Page& page) {
  const Connection& connection = *scene.connection;
  std::vector<TableRow> rows;
  for (const v1::Member& member : connection.room->members()) {
    rows.push_back(member_row(scene.words, member, connection));
    rows.back().is_chosen = connection.is_host() && member.id() == scene.form.chosen_member;
  }
  std::vector<Column> columns{
      {scene.words("Name"), connection.has_teams() ? 124 : 172, Align::left, true},
      {"", 92},
      {scene.words("Attack"), 48, Align::right},
      {scene.words("Status"), 72, Align::right}};
  if (connection.has_teams())
    columns.insert(columns.begin() + 2, {scene.words("Team"), 40, Align::centre});
  add_table(scene, columns, rows, page, {}, {.area = area, .row_height = 28});
  page.text({area.right() - 240, area.bottom() - 28, 240, 28},
            head_count_text(scene.words, connection),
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
  if (connection.has_teams())
    page.add("team", next_control(column), team_stepper(scene.words, member));
  page.add("attack", next_control(column), attack_stepper(scene.words, member));
  if (member.id() != connection.member) {
    const bool is_bot = member.bot_level() > 0;
    if (!is_bot) {
      page.add("hand_over", next_control(column),
               Button{scene.words("Make host"), Send{{requests::hand_over(member.id())}, close}});
    }
    page.add("kick", next_control(column),
             Button{is_bot ? scene.words("Remove") : scene.words("Kick"),
                    Send{{requests::kick(member.id())}, close}, Key::k});
  }
  page.add("done", next_control(column), Button{scene.words("Done"), close, Key::escape});
}

Stepper team_stepper(const Words& words, const v1::Member& member) {
  const auto choose = [id = member.id()](int team) -> Command {
    return requests::set_team(id, team);
  };
  Stepper stepper = setting_stepper(words, {.name = msgid("A team"), .min = 1, .max = max_teams},
                                    static_cast<int>(member.team()), choose);
  stepper.value = words("Team {}", member.team());
  return stepper;
}

}  // namespace linefall::client::ui
