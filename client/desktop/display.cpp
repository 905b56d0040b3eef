#include "client/desktop/display.hpp"

#ifdef LINEFALL_X11
#include <X11/Xlib.h>
#endif

#include <stdexcept>

namespace linefall::client {

std::shared_ptr<void> open_display() {
#ifdef LINEFALL_X11
  XInitThreads();  // One thread reads events while another draws.
  Display* display = XOpenDisplay(nullptr);
  if (display == nullptr) {
    throw std::runtime_error(
        "there is no display to open a window on. Run it from a desktop, check DISPLAY, or watch "
        "a match in this terminal with `linefall-cli demo`");
  }
  return {display, &XCloseDisplay};
#else
  return nullptr;
#endif
}

}  // namespace linefall::client
