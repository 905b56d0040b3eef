// Works a scene's page as a player would.
#pragma once

#include <algorithm>
#include <string>

#include "client/ui/toolkit/interaction.hpp"

namespace linefall::client::ui {

// Carries out whatever part of the command changes the Form.
inline std::optional<Command> give(const InputEvent& event, Scene& scene) {
  auto command = interact(event, page_of(scene), scene.form);
  if (!command) return command;
  if (const auto* edit = std::get_if<EditForm>(&*command)) (*edit)(scene.form);
  if (const auto* send = std::get_if<Send>(&*command); send != nullptr && send->then) {
    send->then(scene.form);
  }
  return command;
}

inline std::optional<Command> hit(Key key, Scene& scene) { return give(KeyPressed{key}, scene); }

inline bool has_widget(const std::string& id, const Scene& scene) {
  return std::ranges::count(page_of(scene).widgets, id, &Widget::id) > 0;
}

inline std::optional<Command> click_on(const std::string& id, Scene& scene) {
  const Page page = page_of(scene);
  const auto widget = std::ranges::find(page.widgets, id, &Widget::id);
  if (widget == page.widgets.end()) return std::nullopt;
  return give(Clicked{widget->box.centre()}, scene);
}

inline void type_in(std::u32string_view text, Scene& scene) {
  for (const char32_t point : text) give(TextTyped{point}, scene);
}

// These two throw, and so fail the test, if the command is of another kind.
inline v1::ClientMessage request_in(const std::optional<Command>& command) {
  if (const auto* send = std::get_if<Send>(&command.value())) return send->requests.at(0);
  return std::get<v1::ClientMessage>(*command);
}

inline std::string refusal_in(const std::optional<Command>& command) {
  return std::get<Refuse>(command.value()).reason;
}

}  // namespace linefall::client::ui
