// The screens for connecting to a server, and for a server whose key has changed.
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"

namespace linefall::client::ui {
namespace {

constexpr Rect dialog_area{240, 136, 480, 304};

void add_dialog_title(Rect& column, const std::string& title, Page& page) {
  page.text(column.cut_top(40), title,
            {.size = heading_text, .colour = page.canvas.theme.text, .weight = Weight::bold});
}

}  // namespace

void build_waiting(const Scene& scene, Page& page) {
  const Words& words = scene.words;
  const Connection& connection = *scene.connection;
  std::string title = words("Connecting");
  std::string detail = words("Waiting for {} to answer.", connection.server);
  if (connection.is_embedded) {
    title = words("Starting");
    detail = words("Setting up a game on this computer.");
  } else if (connection.is_open && connection.is_rejoining) {
    title = words("Going back to the room");
    detail = words("Asking {} for your place. This can take a few seconds.", connection.server);
  } else if (connection.is_open && connection.awaited_room) {
    title = words("Entering the room");
    detail = words("Joining “{}” on {}.", *connection.awaited_room, connection.server);
  } else if (connection.is_open && connection.records.is_fetching_replay) {
    title = words("Fetching the replay…");
  }
  Rect column = dialog_area;
  column.cut_top(56);
  add_dialog_title(column, title, page);
  page.text(column.cut_top(40), detail,
            {.size = body_text, .colour = scene.theme.quiet, .wraps = true});
  column.cut_top(16);
  page.takes_focus = false;
  page.shortcuts.emplace(Key::pad_b, Disconnect{});
  page.add("cancel", next_control(column).cut_left(160),
           Button{words("Cancel"), Disconnect{}, Key::escape});
}

void build_changed_key(const Scene& scene, Page& page) {
  const Words& words = scene.words;
  const Theme& theme = scene.theme;
  Rect column = dialog_area;
  const std::string& fault = scene.changed_key->certificate_fault;
  add_dialog_title(column,
                   fault.empty() ? words("This server's key has changed")
                                 : words("This server's certificate has a fault"),
                   page);
  page.text(column.cut_top(96),
            fault.empty()
                ? words("{} showed a different key from last time. It may have been set up again, "
                        "or someone may be posing as it. Ask its host before you go on.",
                        scene.changed_key->server)
                : fault,
            {.size = body_text, .colour = theme.quiet, .wraps = true});
  add_caption(column, words("The new key"), page);
  const Rect key = column.cut_top(56);
  page.panel(key);
  page.text(key.inset(16, 4), scene.changed_key->key,
            {.size = body_text, .colour = theme.warning, .wraps = true});

  column.cut_top(24);
  Rect buttons = next_control(column);
  page.add("back", buttons.cut_left(236),
           Button{words("Go back"), Disconnect{}, Key::escape, true});
  page.add("trust", buttons.cut_right(236), Button{words("Trust the new key"), TrustChangedKey{}});
}

}  // namespace linefall::client::ui
