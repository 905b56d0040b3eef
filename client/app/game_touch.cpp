// The part of Game that takes touches, and chooses between them and the keys.
#include <utility>

#include "client/app/game.hpp"

namespace linefall::client::app {

void Game::touch(const Touched& touched, Time now) {
  ui::Form& form = scene_.form;
  if (!form.uses_touch && touched.phase == Touched::Phase::down) {
    // The first touch lays the screen out afresh, and must not press what was not there before.
    const bool moves_widgets = !ui::stage_of(scene_).is_compact() || is_playing();
    form.uses_touch = true;
    form.pointer.reset();
    form.focus.clear();
    if (moves_widgets) return;
  }
  const std::optional<InputEvent> event =
      fingers_.handle(touched, now, [&] { return ui::page_of(current_scene(now)); }, form);
  hold_buttons(now);
  if (event) use_menus(*event, now);
}

void Game::repeat_touch(Time now) {
  if (const auto event = fingers_.repeat(now, [&] { return ui::page_of(current_scene(now)); }))
    use_menus(*event, now);
}

void Game::lift_fingers(Time now) {
  fingers_.lift_all(scene_.form);
  hold_buttons(now);
}

void Game::stop_using_touch(Time now) {
  // A phone's own keyboard sends keys too.
  if (!scene_.form.uses_touch || ui::page_of(current_scene(now)).is_typing(scene_.form)) return;
  scene_.form.uses_touch = false;
  lift_fingers(now);
}

// Releases come first, so that a slide from left to right never holds both.
void Game::hold_buttons(Time now) {
  const std::set<Action> held = fingers_.held();
  for (const Action action : std::exchange(scene_.form.held_buttons, held)) {
    if (!held.contains(action)) controller_.release_button(action, now);
  }
  for (const Action action : held) controller_.press_button(action, now);
}

}  // namespace linefall::client::app
