// Text input under macOS: SFML's own, which has dead keys and shows no composition.
#include <SFML/Window/Window.hpp>

#include "client/desktop/text_input.hpp"

namespace linefall::client {

void reserve_input_method() {}

class TextInput::System {
 public:
  explicit System(sf::Window& polled) : window(polled) {}

  sf::Window& window;
};

TextInput::TextInput(sf::Window& window) : system_(std::make_unique<System>(window)) {}
TextInput::~TextInput() = default;

std::vector<TextInput::Event> TextInput::poll(const std::optional<ui::TextTarget>& /*target*/) {
  std::vector<Event> events;
  for (sf::Event event{}; system_->window.pollEvent(event);) events.emplace_back(event);
  return events;
}

}  // namespace linefall::client
