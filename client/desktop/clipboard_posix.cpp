#include <SFML/System/String.hpp>
#include <SFML/Window/Clipboard.hpp>

#include "client/desktop/clipboard.hpp"
#include "common/text/text.hpp"

namespace linefall::client {

std::string clipboard_text() {
  const sf::String text = sf::Clipboard::getString();
  return to_utf8(std::u32string(text.begin(), text.end()));
}

void put_on_clipboard(std::string_view text) {
  sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

}  // namespace linefall::client
