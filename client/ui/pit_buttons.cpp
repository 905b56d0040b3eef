#include "client/ui/pit_buttons.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "client/ui/match_layout.hpp"

namespace linefall::client::ui {
namespace {

constexpr int button_units = 56;
constexpr int group_gap_units = 16;

struct SteeringButton {
  const char* label;
  Action action;
  bool ends_group = false;
};

constexpr std::array<SteeringButton, 13> steering_buttons{{
    {"Left", Action::left},
    {"Right", Action::right},
    {"Away", Action::back},
    {"Near", Action::front, true},
    {"Tip ←", Action::ccw},
    {"Tip →", Action::cw},
    {"Tip ↑", Action::turn_back},
    {"Tip ↓", Action::turn_front},
    {"Spin ←", Action::turn_left},
    {"Spin →", Action::turn_right, true},
    {"Lower", Action::soft_drop},
    {"Drop", Action::hard_drop},
    {"Hold", Action::hold, true},
}};

void add_pit_button(const Scene& scene, Rect& bar, const std::string& label,
                    const std::string& legend, Command command, Page& page) {
  Rect plate = bar.cut_left(button_units).inset(1, 0);
  const Rect box = page.canvas.stage.px(plate);
  const bool is_hovered = scene.form.pointer && box.contains(*scene.form.pointer);
  page.canvas.list.fill(box, is_hovered ? scene.theme.line : scene.theme.panel);
  page.canvas.list.outline(box, page.canvas.stage.px(1), scene.theme.line);
  plate = plate.inset(0, 2);
  page.text(plate.cut_top(16), label,
            {.size = small_text, .colour = scene.theme.text, .align = Align::centre});
  page.text(plate, legend,
            {.size = small_text, .colour = scene.theme.quiet, .align = Align::centre});
  page.widgets.push_back({label, box, Hotspot{std::move(command)}});
}

void add_steering_buttons(const Scene& scene, Rect& bar, Page& page) {
  for (const SteeringButton& button : steering_buttons) {
    const auto bound =
        std::ranges::find(scene.bindings, button.action, &Bindings::value_type::second);
    const std::string legend = bound == scene.bindings.end() ? "" : legend_of(bound->first);
    add_pit_button(scene, bar, button.label, legend, Steer{button.action}, page);
    if (button.ends_group) bar.cut_left(group_gap_units);
  }
}

void add_camera_buttons(const Scene& scene, Rect& bar, Page& page) {
  const auto add = [&](const char* label, Key key, Key on_gamepad, const EditForm& edit) {
    add_pit_button(scene, bar, label, legend_of(key), edit, page);
    page.shortcuts.emplace(key, edit);
    page.shortcuts.emplace(on_gamepad, edit);
  };
  const Time now = scene.now;
  add("View ←", Key::f, Key::pad_look_left, [now](Form& form) { form.camera.orbit(-1, now); });
  add("View →", Key::g, Key::pad_look_right, [now](Form& form) { form.camera.orbit(1, now); });
  add(scene.form.camera.is_on_top() ? "Side" : "Top", Key::v, Key::pad_look_press,
      [now](Form& form) { form.camera.toggle_top_view(now); });
}

}  // namespace

void add_pit_buttons(const Scene& scene, Page& page) {
  Rect bar = pit_buttons_area;
  if (scene.connection->round->own_seat) {
    add_steering_buttons(scene, bar, page);
  } else {
    bar = bar.centred({3 * button_units, bar.height});
  }
  add_camera_buttons(scene, bar, page);
}

}  // namespace linefall::client::ui
