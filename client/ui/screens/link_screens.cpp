// The screens on the way from a link to its room: choosing a name, and a room that is not open.
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::ui {
namespace {

constexpr Rect arrival_area{240, 104, 480, 376};

// Returns the room below it.
Rect add_arrival_heading(const std::string& lead, const std::string& room, Page& page) {
  const Theme& theme = page.canvas.theme;
  Rect column = arrival_area;
  page.text(column.cut_top(24), lead, {.size = body_text, .colour = theme.quiet});
  const bool is_long = terminal_width(room) > 8;  // The widest letters must fit too.
  page.text(column.cut_top(80), room,
            {.size = is_long ? heading_text : display_text,
             .colour = theme.text,
             .weight = Weight::bold,
             .wraps = is_long});
  return column;
}

}  // namespace

void build_join(const Scene& scene, Page& page) {
  const Words& words = scene.words;
  const Link& link = *scene.offered_link;
  Link to_watch = link;
  to_watch.to = Link::To::watch;
  Rect column = add_arrival_heading(words("You are invited to the Linefall room"), link.room, page);
  add_caption(column, words("Your name"), page);
  page.add("name", next_control(column),
           TextField{&Form::name, max_name_characters, words("Name"), OpenLink{link}});
  column.cut_top(12);
  page.add("join", column.cut_top(56), Button{words("Join"), OpenLink{link}, std::nullopt, true});
  column.cut_top(8);
  Rect row = next_control(column);
  if (link.to == Link::To::seat)
    page.add("watch", row.cut_left(236), Button{words("Just watch"), OpenLink{to_watch}});
  page.add("menu", row.cut_right(236), Button{words("Menu"), Disconnect{}, Key::escape});
  add_footer(scene, page);
}

void build_missing_room(const Scene& scene, Page& page) {
  const Words& words = scene.words;
  const Connection& connection = *scene.connection;
  Rect column = add_arrival_heading(words("This room is not open"), *connection.awaited_room, page);
  page.text(column.cut_top(72),
            words("It has closed, its host has not come yet, or the link is wrong. Stay here, and "
                  "you will join as soon as it opens."),
            {.size = body_text, .colour = scene.theme.text, .wraps = true});
  column.cut_top(4);
  if (connection.can_open_room) {
    page.add("open_room", column.cut_top(56),
             Button{words("Open the room yourself"), OpenAwaitedRoom{}, Key::o, true});
    column.cut_top(8);
  }
  Rect row = next_control(column);
  page.add("rooms", row.cut_left(236), Button{words("See the open rooms"), BrowseRooms{}, Key::r});
  page.add("cancel", row.cut_right(236), Button{words("Menu"), Disconnect{}, Key::escape});
  add_footer(scene, page);
}

}  // namespace linefall::client::ui
