// The screens for making a room, and giving the password of a room or a server.
#include <array>

#include "client/core/session/requests.hpp"
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"
#include "client/ui/toolkit/steppers.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

constexpr Rect door_area{48, 104, 384, 376};

TextField password_field(const Command& on_enter) {
  return {.text = &Form::password,
          .max_characters = max_password_characters,
          .on_enter = on_enter,
          .is_secret = true};
}

void add_confirm_buttons(Button confirm, Rect& column, Page& page,
                         const Command& back = close_screen()) {
  column.cut_top(16);
  Rect buttons = next_control(column);
  page.add("confirm", next_across(buttons, 200), std::move(confirm));
  page.add("back", buttons, Button{page.canvas.words("Back"), back, Key::escape});
}

Command make_room_command(const Form& form, const std::string& name, const Words& words) {
  const bool is_locked = form.access == Access::password;
  if (is_locked && form.password.empty()) return Refuse{words("Type the room's password.")};
  v1::RoomSetup setup;
  setup.set_unlisted(form.access == Access::unlisted);
  return requests::create_room(name, setup, is_locked ? form.password : "");
}

void add_access(const Scene& scene, Rect& column, Page& page) {
  const Words& words = scene.words;
  const std::array meanings{words("Anyone can find it in the list."),
                            words("Only those who know its name can find it."),
                            words("It is in the list, but takes the password to enter.")};
  const Setting access{.max = 2,
                       .choices = {msgid("Public"), "Unlisted", msgid("With a password")}};
  const int chosen = static_cast<int>(scene.form.access);
  add_caption(column, scene.words("Who can come"), page);
  page.add("access", next_control(column), setting_stepper(words, access, chosen, [](int value) {
             return set_field(&Form::access, static_cast<Access>(value));
           }));
  page.text(column.cut_top(24), meanings.at(chosen),
            {.size = body_text, .colour = scene.theme.quiet});
}

}  // namespace

void build_new_room(const Scene& scene, Page& page) {
  const Form& form = scene.form;
  const std::string suggestion = scene.words("{}'s room", form.name);
  const Command make =
      make_room_command(form, form.new_room.empty() ? suggestion : form.new_room, scene.words);
  add_heading(scene, scene.words("Make a room"),
              scene.words("You will be its host, and can set its rules inside."), page);
  Rect column = door_area;
  add_caption(column, scene.words("Its name"), page);
  page.add("new_room", next_control(column),
           TextField{&Form::new_room, max_room_name_characters, suggestion, make});
  column.cut_top(8);
  add_access(scene, column, page);
  if (form.access == Access::password) {
    column.cut_top(8);
    add_caption(column, scene.words("Password"), page);
    page.add("password", next_control(column), password_field(make));
  }
  add_confirm_buttons({scene.words("Make the room"), make, Key::m, true}, column, page);
  add_footer(scene, page);
}

void build_server_password(const Scene& scene, Page& page) {
  const Connect connect{scene.form.server, scene.form.password};
  add_heading(scene, scene.words("This server has a password"), scene.form.server, page);
  Rect column = door_area;
  add_caption(column, scene.words("Password"), page);
  page.add("password", next_control(column), password_field(connect));
  add_confirm_buttons({scene.words("Go in"), connect, std::nullopt, true}, column, page,
                      Disconnect{});
  add_footer(scene, page);
}

void build_password(const Scene& scene, Page& page) {
  v1::ClientMessage join;
  *join.mutable_join_room() = scene.form.refused_join;
  join.mutable_join_room()->set_password(scene.form.password);
  add_heading(scene, scene.words("“{}” has a password", join.join_room().room()),
              scene.words("Its host can tell you what it is."), page);
  Rect column = door_area;
  add_caption(column, scene.words("Password"), page);
  page.add("password", next_control(column), password_field(join));
  add_confirm_buttons({scene.words("Go in"), join, std::nullopt, true}, column, page);
  add_footer(scene, page);
}

}  // namespace linefall::client::ui
