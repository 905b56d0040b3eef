// The home screen, which the game opens with.
#include "client/ui/board/well_drawing.hpp"
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"
#include "common/rules/stack_text.hpp"
#include "common/wire/limits.hpp"

#include <algorithm>

namespace linefall::client::ui {
namespace {

// A real board, stopped in the middle of a flash.
void draw_emblem(Page& page) {
  const BoardView board{
      .stack = stack_from_text({"L.........",  //
                                "L......SS.",  //
                                "LLZ...SSJJ",  //
                                "OOZZ.TTTJ.",  //
                                "OOLZIITJJI",  //
                                "LLLSSZZOOI",  //
                                "JJSSTLZZ.I",  //
                                "GGG.GGGGGG",  //
                                "GGG.GGGGGG"},
                               {.height = 16}),
      .piece = {Shape::t, {cell_at(3, 13), cell_at(4, 13), cell_at(5, 13), cell_at(4, 12)}},
      .flash = {.layers = bit(3) | bit(4), .start = 0, .end = 8}};
  Canvas& canvas = page.canvas;
  // On a compact stage it has what the menu leaves, if that is enough.
  const int height = page.is_compact() ? std::min(canvas.stage.area().height - 520, 400) : 400;
  if (height < 160) return;
  Rect area{576, 64, 336, height};
  const FixedArea fixed(page, area, height);
  const int cell = canvas.stage.px((height - 16) / 16);
  const Rect box = canvas.stage.px(area).centred({10 * cell, 16 * cell});
  draw_well({.board = board, .tick = 5}, {box, cell}, canvas);
}

void add_rejoin(const LastRoom& room, Page& page) {
  const Words& words = page.canvas.words;
  Rect column{48, 104, 448, 60};
  add_caption(column, words("You were in “{}” on {} when the game ended.", room.room, room.server),
              page);
  page.add("rejoin", next_control(column),
           Button{words("Go back to the room"), Rejoin{room}, Key::g, true});
}

void add_ways_to_people(const Scene& scene, const Rect& first, const Rect& second, Page& page) {
  const Words& words = scene.words;
  if (scene.has_own_server) {
    page.add("rooms", first, Button{words("Rooms"), BrowseRooms{}, Key::v});
    page.add("quick_play", second, Button{words("Quick play"), PlayQuick{}, Key::q});
    return;
  }
  page.add("servers", first, Button{words("Servers"), open_screen(Screen::servers), Key::v});
  if (const auto& recent = scene.form.preferences.recent_servers; !recent.empty())
    page.add("connect", second, Button{recent.front(), Connect{recent.front()}, Key::c});
}

}  // namespace

void build_home(const Scene& scene, Page& page) {
  const Words& words = scene.words;
  const Theme& theme = scene.theme;
  page.text({46, scene.interrupted_room ? 32 : 56, 480, 72}, "Linefall",
            {.size = display_text, .colour = theme.text, .weight = Weight::bold});
  if (scene.interrupted_room) {
    add_rejoin(*scene.interrupted_room, page);
  } else {
    page.text({48, 128, 480, 24}, words("Clear rows. Send them over. Be the last one standing."),
              {.size = body_text, .colour = theme.quiet});
  }
  draw_emblem(page);

  Rect left{48, 168, 256, 312};
  Rect right{312, 192, 184, 288};
  add_caption(left, scene.has_own_server ? words("On your own") : words("On this computer"), page);
  page.add("play_bot", next_control(left),
           Button{words("Play a bot"), PlayBot{}, Key::b, !scene.interrupted_room});
  page.add("bot_level", next_control(right), bot_level_stepper(scene));
  page.add("solo", next_control(left), Button{words("Solo"), open_screen(Screen::solo), Key::s});
  page.add("offline_room", next_control(right),
           Button{scene.has_own_server ? words("Private room") : words("Offline room"),
                  OpenOfflineRoom{}, Key::o});

  left.cut_top(8);
  right.cut_top(32);
  add_caption(left, words("With other people"), page);
  add_ways_to_people(scene, next_control(left), next_control(right), page);

  left.cut_top(8);
  right.cut_top(32);
  add_caption(left, words("Your name"), page);
  page.add("name", next_control(left), TextField{&Form::name, max_name_characters, words("Name")});
  page.add("settings", next_control(right),
           Button{words("Settings"), open_screen(Screen::settings), Key::e});
  page.add("records", next_control(left),
           Button{words("Replays and records"), OpenOwnRecords{}, Key::r});
  if (!scene.has_own_server) {
    page.add("quit", next_control(right), Button{words("Quit"), Quit{}, Key::q});
  } else if (scene.connection) {
    page.add("devices", next_control(right),
             Button{words("Devices"), open_screen(Screen::devices), Key::d});
  }
  add_footer(scene, page);
}

}  // namespace linefall::client::ui
