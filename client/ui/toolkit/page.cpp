#include "client/ui/toolkit/page.hpp"

#include <algorithm>
#include <utility>

#include "client/ui/screens/banner.hpp"
#include "client/ui/screens/caster_screen.hpp"
#include "client/ui/screens/screens.hpp"
#include "client/ui/toolkit/menu_parts.hpp"

namespace linefall::client::ui {

void Page::add(std::string id, const Rect& box, decltype(Widget::control) control) {
  widgets.push_back({std::move(id), canvas.stage.px(box), std::move(control)});
}

void Page::text(const Rect& box, std::string words, const TextStyle& style) {
  canvas.text(canvas.stage.px(box), std::move(words), style);
}

void Page::panel(const Rect& box) { canvas.list.fill(canvas.stage.px(box), canvas.theme.panel); }

const Widget* Page::focused(const Form& form) const {
  if (!takes_focus || widgets.empty()) return nullptr;
  const auto found = std::ranges::find(widgets, form.focus, &Widget::id);
  return found == widgets.end() ? &widgets.front() : &*found;
}

bool Page::is_typing(const Form& form) const {
  const Widget* widget = focused(form);
  return widget != nullptr && std::holds_alternative<TextField>(widget->control);
}

Page page_of(const Scene& scene) {
  Page page{.canvas = Canvas(scene.window, scene.theme, scene.words,
                             scene.form.preferences.interface_scale)};
  const Screen screen = screen_of(scene);
  switch (screen) {
    case Screen::home: build_home(scene, page); break;
    case Screen::solo: build_solo(scene, page); break;
    case Screen::settings: build_settings(scene, page); break;
    case Screen::servers: build_servers(scene, page); break;
    case Screen::records: build_records(scene, page); break;
    case Screen::changed_key: build_changed_key(scene, page); break;
    case Screen::server_password: build_server_password(scene, page); break;
    case Screen::waiting: build_waiting(scene, page); break;
    case Screen::join: build_join(scene, page); break;
    case Screen::missing_room: build_missing_room(scene, page); break;
    case Screen::room_list: build_room_list(scene, page); break;
    case Screen::new_room: build_new_room(scene, page); break;
    case Screen::password: build_password(scene, page); break;
    case Screen::room: build_room(scene, page); break;
    case Screen::rules: build_rules(scene, page); break;
    case Screen::invite: build_invite(scene, page); break;
    case Screen::match: build_match(scene, page); break;
    case Screen::result: build_result(scene, page); break;
    case Screen::replay: build_replay(scene, page); break;
    case Screen::caster: build_caster(scene, page); break;
  }
  if (has_heading_buttons(screen)) add_heading_buttons(scene, page);
  const Widget* focused = page.focused(scene.form);
  // With another person in the room, any letter starts a line of chat.
  const bool is_typing =
      page.is_typing(scene.form) || (!page.typing_field.empty() && scene.connection->has_company());
  if (is_typing)
    std::erase_if(page.shortcuts, [](const auto& entry) { return entry.first <= Key::z; });
  for (Widget& widget : page.widgets) {
    // The field takes every letter, so a button must not promise one.
    auto* button = std::get_if<Button>(&widget.control);
    if (is_typing && button != nullptr && button->shortcut != Key::escape) button->shortcut.reset();
    draw_widget(widget, &widget == focused, scene.form, page.canvas);
  }
  add_connection_banner(scene, screen, page);
  return page;
}

}  // namespace linefall::client::ui
