// The room screen, between matches: its members, its chat and the ready button.
#include <algorithm>

#include "client/core/session/requests.hpp"
#include "client/ui/match/chat.hpp"
#include "client/ui/model/room_wording.hpp"
#include "client/ui/screens/caster_screen.hpp"
#include "client/ui/screens/invite_screen.hpp"
#include "client/ui/screens/members.hpp"
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"

namespace linefall::client::ui {
namespace {

constexpr Rect members_area{48, 104, 440, 340};
constexpr Rect chat_area{504, 128, 208, 316};
constexpr Rect room_controls_area{728, 128, 184, 316};
constexpr Rect bot_controls_area{48, 452, 864, 28};
constexpr int warm_up_height = 120;
constexpr int bots_in_a_batch = 10;

Command open_rules(const Scene& scene) {
  if (!scene.connection->rules) {
    return Refuse{
        scene.words("This room's rules are newer than this program. Update it to read them.")};
  }
  return EditForm{[draft = draft_of(*scene.connection->room, scene.own_presets)](Form& form) {
    form.draft = draft;
    form.opened = Screen::rules;
  }};
}

bool can_warm_up(const Connection& connection) {
  const v1::RoomState& room = *connection.room;
  return room.can_warm_up() && !room.playing() && connection.me()->role() == v1::ROLE_PLAYER;
}

void add_warm_up(const Scene& scene, Rect box, Page& page) {
  const Connection& connection = *scene.connection;
  Send start;
  if (connection.seated() == 1) start.requests.push_back(requests::add_bot(scene.form.bot_level));
  start.requests.push_back(requests::set_ready(true));

  page.panel(box);
  box = box.inset(12);
  Rect row = box.cut_bottom(36);
  page.text(box.cut_top(20), scene.words("Waiting for an opponent"),
            {.size = body_text, .colour = scene.theme.text, .weight = Weight::bold});
  page.text(box, scene.words("Your match starts as soon as someone comes, even during a warm-up."),
            {.size = small_text, .colour = scene.theme.quiet, .wraps = true});
  page.add("warm_up", next_across(row, 236),
           Button{scene.words("Warm up against a bot"), start, Key::b, true});
  if (connection.seated() == 1) page.add("bot_level", row, bot_level_stepper(scene));
}

void add_own_controls(const Connection& connection, Rect& column, Page& page) {
  const Words& words = page.canvas.words;
  const v1::Member& me = *connection.me();
  if (me.role() == v1::ROLE_PLAYER) {
    page.add(
        "ready", next_control(column),
        Button{me.ready() ? words("Not ready") : words("Ready"), requests::set_ready(!me.ready()),
               Key::r, !me.ready() && !can_warm_up(connection)});
  }
  page.add("role", next_control(column),
           me.role() == v1::ROLE_SPECTATOR
               ? Button{words("Take a seat"), requests::set_role(v1::ROLE_PLAYER), Key::p}
               : Button{words("Just watch"), requests::set_role(v1::ROLE_SPECTATOR), Key::w});
  if (connection.has_teams() && me.role() == v1::ROLE_PLAYER) {
    page.add("own_team", next_control(column), team_stepper(words, me));
  }
}

void add_room_controls(const Scene& scene, Page& page) {
  const Connection& connection = *scene.connection;
  Rect column = room_controls_area;
  add_own_controls(connection, column, page);
  if (can_cast(connection)) {
    page.add("cast", next_control(column),
             Button{scene.words("Caster view"), start_casting(scene), Key::c});
  }
  column.cut_top(16);
  page.add("rules", next_control(column), Button{scene.words("Rules"), open_rules(scene), Key::e});
  if (connection.is_host()) {
    page.add("start", next_control(column),
             connection.room->playing()
                 ? Button{scene.words("Abort match"), requests::abort_match()}
                 : Button{scene.words("Start now"), requests::start_match(), Key::s});
  }
  if (connection.can_invite) {
    page.add("invite", next_control(column),
             Button{scene.words("Copy invite link"), invite_command(scene), Key::l});
  }
  page.add("leave", column.cut_bottom(36),
           Button{scene.words("Leave"), leave_command(connection), Key::escape});
}

void add_bot_controls(const Scene& scene, Page& page) {
  const Connection& connection = *scene.connection;
  const int free_seats = static_cast<int>(connection.room->setup().seats()) - connection.seated();
  const auto add = [&](int count) -> Command {
    if (free_seats <= 0)
      return Refuse{scene.words("Every seat is taken. The rules can give the room more.")};
    return requests::add_bot(scene.form.bot_level, 0, std::min(count, free_seats));
  };
  Send remove_all;
  for (const v1::Member& member : connection.room->members()) {
    if (member.bot_level() > 0) remove_all.requests.push_back(requests::kick(member.id()));
  }

  Rect row = bot_controls_area;
  page.add("bot_level", next_across(row, 176), bot_level_stepper(scene));
  page.add("add_bot", next_across(row, 144), Button{scene.words("Add a bot"), add(1), Key::b});
  page.add("add_bots", next_across(row, 160),
           Button{scene.words.plural("Add {} bot", "Add {} bots", bots_in_a_batch),
                  add(bots_in_a_batch), Key::n});
  page.add("fill", next_across(row, 168),
           Button{scene.words("Fill with bots"), add(free_seats), Key::f});
  if (!remove_all.requests.empty()) {
    page.add("remove_bots", row.cut_right(176),
             Button{scene.words("Remove bots"), remove_all, Key::x});
  }
}

}  // namespace

void build_room(const Scene& scene, Page& page) {
  const Connection& connection = *scene.connection;
  add_heading(
      scene, connection.room->name(),
      setup_text(scene.words, connection) + "   ·   " + next_match_text(scene.words, connection),
      page);
  add_note(rated_room_note(scene.words, *connection.room), page);

  Rect table = members_area;
  if (can_warm_up(connection)) {
    add_warm_up(scene, table.cut_bottom(warm_up_height), page);
    table.cut_bottom(4);
  }
  const v1::Member* chosen = connection.find_member(scene.form.chosen_member);
  if (chosen != nullptr && connection.is_host()) {
    add_member_controls(scene, *chosen, room_controls_area, page);
  } else {
    add_room_controls(scene, page);
  }
  if (connection.is_host() && !connection.is_solo() && !can_warm_up(connection))
    add_bot_controls(scene, page);
  add_member_table(scene, table, page);
  page.text({chat_area.x, members_area.y, chat_area.width, 24}, scene.words("Chat"),
            {.size = small_text, .colour = scene.theme.quiet});
  add_chat_panel(scene, chat_area, page);
  add_footer(scene, page,
             connection.is_host()
                 ? scene.words("Choose a name to set a team or handicap, kick or hand over")
                 : "");
}

}  // namespace linefall::client::ui
