// What SFML cannot tell of the keyboard: the layout in use, and the keys that only Japanese and
// Brazilian keyboards have. Each system has a source file of its own.
#pragma once

#include <SFML/Window/WindowHandle.hpp>
#include <memory>
#include <vector>

#include "client/controls/keyboard_layout.hpp"

namespace linefall::client {

// For the thread that reads the window's events.
class SystemKeyboard {
 public:
  struct Changes {
    std::vector<KeyChange> keys;  // With the system's key repeat.
    bool has_new_layout = false;
  };

  SystemKeyboard();
  ~SystemKeyboard();

  // It needs no window. With no display, it is the US layout.
  KeyboardLayout layout() const;

  // Call it for each window that is made.
  void watch(sf::WindowHandle window);
  // Since the last call. Read SFML's events first.
  Changes take_changes();

  // Whether that key comes from here, so that SFML's events for it must be ignored.
  static bool reports(Key key);
  // For a key that it reports.
  bool is_down(Key key) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace linefall::client
