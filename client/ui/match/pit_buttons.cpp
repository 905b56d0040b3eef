#include "client/ui/match/pit_buttons.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "client/ui/match/match_layout.hpp"
#include "client/ui/model/command_keys.hpp"

namespace linefall::client::ui {
namespace {

constexpr int button_units = 56;
constexpr int group_gap_units = 16;

struct SteeringButton {
  std::string label;
  Action action;
  bool ends_group = false;
};

std::array<SteeringButton, 13> steering_buttons(const Words& words) {
  return {{
      {words("Left"), Action::left},
      {words("Right"), Action::right},
      {words.in_context("move", "Away"), Action::back},
      {words("Near"), Action::front, true},
      {words("Tip ←"), Action::ccw},
      {words("Tip →"), Action::cw},
      {words("Tip ↑"), Action::turn_back},
      {words("Tip ↓"), Action::turn_front},
      {words("Spin ←"), Action::turn_left},
      {words("Spin →"), Action::turn_right, true},
      {words("Lower"), Action::soft_drop},
      {words("Drop"), Action::hard_drop},
      {words("Hold"), Action::hold, true},
  }};
}

}  // namespace

std::vector<WatchControl> camera_controls(const Scene& scene) {
  const Words& words = scene.words;
  const Time now = scene.now;
  const auto keys = [&](MatchCommand command) {
    return pit_key_map().keys_for(command, scene.form.preferences.handling);
  };
  return {{"view_left", words("View ←"), keys(MatchCommand::view_left),
           [now](Form& form) { form.camera.orbit(-1, now); }},
          {"view_right", words("View →"), keys(MatchCommand::view_right),
           [now](Form& form) { form.camera.orbit(1, now); }},
          {"view_top", scene.form.camera.is_on_top() ? words("Side") : words("Top"),
           keys(MatchCommand::view_top), [now](Form& form) { form.camera.toggle_top_view(now); }}};
}

std::string pit_button_label(Action action, const Words& words) {
  const auto buttons = steering_buttons(words);
  return std::ranges::find(buttons, action, &SteeringButton::action)->label;
}

void add_pit_buttons(const Scene& scene, Page& page) {
  Rect bar = pit_buttons_area;
  for (const auto& [label, action, ends_group] : steering_buttons(scene.words)) {
    const std::optional<Key> key = key_to_show(keys_for(action, scene.bindings));
    add_key_button({label, label, key, Steer{action}}, bar.cut_left(button_units), page);
    if (ends_group) bar.cut_left(group_gap_units);
  }
  for (const WatchControl& control : camera_controls(scene)) {
    add_key_button({control.id, control.label, key_to_show(control.keys), control.edit},
                   bar.cut_left(button_units), page);
    for (const Key key : control.keys) page.shortcuts.emplace(key, control.edit);
  }
}

}  // namespace linefall::client::ui
