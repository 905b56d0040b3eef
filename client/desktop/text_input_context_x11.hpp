// A connection to one X input method, with a context for one window.
#pragma once

#include <X11/Xlib.h>

#include <cstddef>
#include <string>

#include "client/gfx/input_event.hpp"

namespace linefall::client {

class InputContext {
 public:
  // `modifiers` name the input method, as XMODIFIERS does.
  InputContext(Display* display, ::Window window, const std::string& modifiers);
  InputContext(const InputContext&) = delete;
  InputContext& operator=(const InputContext&) = delete;
  ~InputContext();

  // False if the input method is not running, or has stopped. The rest then do nothing.
  bool is_open() const { return context_ != nullptr; }

  // XFilterEvent gives keys to the context that has the focus.
  void set_focus(bool has_focus);
  // Candidates are listed under it.
  void set_caret(const Rect& caret);
  // What a key press types, or an input method has committed.
  std::u32string text_of(XKeyEvent& press) const;

  Composed composition() const;
  void drop_composition();

 private:
  void create_context(::Window window);
  void change_composition(const XIMPreeditDrawCallbackStruct& change);

  XIM method_ = nullptr;
  XIC context_ = nullptr;
  std::u32string composition_;
  int caret_ = 0;  // In code points.
};

}  // namespace linefall::client
