// Apart from the rest of VirtualScreen, because of Xlib's macros.

#include <stdexcept>

#include "tests/e2e/desktop/virtual_screen.hpp"

// Last, for its macros.
#include <X11/XKBlib.h>

namespace linefall::test {

// xdotool cannot press the key that does this, since it restores the layout after each key.
void VirtualScreen::switch_layout(unsigned index) const {
  Display* display = XOpenDisplay(display_.c_str());
  if (display == nullptr) throw std::runtime_error("cannot connect to Xvfb");
  XkbLockGroup(display, XkbUseCoreKbd, index);
  XCloseDisplay(display);
}

}  // namespace linefall::test
