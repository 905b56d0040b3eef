#include "client/ui/screens/invite_screen.hpp"

#include <algorithm>

#include "client/core/session/requests.hpp"
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"
#include "client/ui/toolkit/qr_code.hpp"

namespace linefall::client::ui {
namespace {

constexpr Rect invite_code_area{48, 104, 376, 376};
constexpr Rect invite_controls_area{448, 104, 464, 376};

std::size_t chosen_network(const Scene& scene) {
  return std::min<std::size_t>(scene.form.invite_network, scene.connection->hosted_at.size() - 1);
}

// Nothing until the server has sent the room's token.
std::optional<Link> chosen_link(const Scene& scene, Link::To to) {
  const Connection& connection = *scene.connection;
  if (!connection.invitation) return std::nullopt;
  Link link = leading_to(*connection.invitation, to);
  if (!connection.hosted_at.empty())
    link.base = std::string(desktop_scheme) + connection.hosted_at[chosen_network(scene)];
  return link;
}

Command copy_link(const std::optional<Link>& link, const Words& words, const EditForm& then = {}) {
  if (!link) return Refuse{words("The server has not sent this room's link yet.")};
  return Copy{to_string(*link), words("Copied the link."), then};
}

bool is_local_only(const Link& link) {
  const std::string server = server_of(link) + ':';
  return server.starts_with("localhost:") || server.starts_with("127.") ||
         server.starts_with("[::1]:");
}

std::string link_explanation(const Link& link, const Scene& scene) {
  const Words& words = scene.words;
  if (is_local_only(link)) {
    return words(
        "This link works only on this computer. For one that others can use, connect by the "
        "server's network address, or set its public_url.");
  }
  if (link.base.starts_with(desktop_scheme))
    return words("It opens in Linefall on your network: paste it under Servers.");
  if (link.to == Link::To::overlay)
    return words("Add it to OBS as a browser source. It waits between matches, and reconnects.");
  if (link.view_token.empty() && !scene.connection->invitation->view_token.empty())
    return words("It opens in a browser or in Linefall, and asks for the server's password.");
  if (!link.invite.empty()) {
    return words(
        "It opens in a browser or in Linefall. It lets its holder in without the room's password, "
        "until the host revokes it.");
  }
  return words("It opens in a browser, with nothing to install, or in Linefall.");
}

void add_link_kinds(const Scene& scene, Rect row, Page& page) {
  const auto add = [&](const char* id, Link::To to, std::string label, Key key) {
    page.add(
        id, next_across(row, 149),
        Button{std::move(label), set_field(&Form::invite_to, to), key, scene.form.invite_to == to});
  };
  add("to_play", Link::To::seat, scene.words("To play"), Key::p);
  add("to_watch", Link::To::watch, scene.words("To watch"), Key::w);
  const std::optional<Link>& link = scene.connection->invitation;
  if (!link || !link->base.starts_with(desktop_scheme))
    add("to_overlay", Link::To::overlay, scene.words("Overlay"), Key::o);
}

// Nothing tells which of several networks the guests are on.
Stepper network_stepper(const Scene& scene) {
  const std::vector<std::string>& addresses = scene.connection->hosted_at;
  const int chosen = static_cast<int>(chosen_network(scene));
  Stepper stepper{.value = addresses[chosen]};
  if (chosen > 0) stepper.less = set_field(&Form::invite_network, chosen - 1);
  if (chosen + 1 < std::ssize(addresses))
    stepper.more = set_field(&Form::invite_network, chosen + 1);
  return stepper;
}

void draw_link(const Scene& scene, const Link& link, Rect column, Page& page) {
  const std::string text = to_string(link);
  const Rect field = column.cut_top(104);
  page.panel(field);
  page.text(field.inset(16, 4), text,
            {.size = text.size() > 200 ? small_text : body_text,
             .colour = scene.theme.accent,
             .wraps = true});
  page.text(column, link_explanation(link, scene),
            {.size = body_text,
             .colour = is_local_only(link) ? scene.theme.warning : scene.theme.quiet,
             .wraps = true});
  Rect code = invite_code_area;
  const FixedArea fixed(page, code, 240);
  if (draw_qr_code(text, page.canvas.stage.px(code), page.canvas.list)) return;
  page.text(code, scene.words("The link is too long for a QR code of this size."),
            {.size = body_text, .colour = scene.theme.quiet, .wraps = true});
}

}  // namespace

Command invite_command(const Scene& scene) {
  return copy_link(chosen_link(scene, Link::To::seat), scene.words, [](Form& form) {
    form.invite_to = Link::To::seat;
    form.opened = Screen::invite;
  });
}

void build_invite(const Scene& scene, Page& page) {
  const Words& words = scene.words;
  const Connection& connection = *scene.connection;
  const v1::RoomState& room = *connection.room;
  const std::optional<Link> link = chosen_link(scene, scene.form.invite_to);
  const auto people = std::ranges::count(room.members(), 0U, &v1::Member::bot_level);
  add_heading(scene, words("Invite to “{}”", room.name()),
              words("Send the link, or let them scan it   ·   People in the room: {}",
                    people + room.more_spectators()),
              page);

  Rect column = invite_controls_area;
  Rect last_row = column.cut_bottom(36);
  column.cut_bottom(8);
  const Rect copy_row = column.cut_bottom(48);
  add_link_kinds(scene, next_control(column), page);
  if (connection.hosted_at.size() > 1)
    page.add("network", next_control(column), network_stepper(scene));
  column.cut_top(4);
  if (link) draw_link(scene, *link, column, page);
  page.add("copy", copy_row, Button{words("Copy the link"), copy_link(link, words), Key::c, true});
  const Rect back = last_row.cut_right(149);
  if (connection.is_host() && room.has_password()) {
    page.add("revoke", last_row.cut_left(306),
             Button{words("Revoke earlier links"), requests::get_invite(true)});
  }
  page.add("back", back, Button{words("Back"), close_screen(), Key::escape});
  add_footer(scene, page);
}

}  // namespace linefall::client::ui
