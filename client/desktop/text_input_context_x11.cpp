#include "client/desktop/text_input_context_x11.hpp"

#include <langinfo.h>

#include <algorithm>
#include <clocale>
#include <span>
#include <string_view>

#include "common/text/text.hpp"

namespace linefall::client {
namespace {

constexpr XIMStyle composes_in_field = XIMPreeditCallbacks | XIMStatusNothing;
constexpr XIMStyle composes_elsewhere = XIMPreeditNothing | XIMStatusNothing;

// An input method keeps the locale that it was opened in, which chooses its Compose table and its
// encoding. The rest of the program wants "C".
XIM open_method(Display* display, const std::string& modifiers) {
  // NOLINTBEGIN(concurrency-mt-unsafe): Xlib has no other way, and SFML does the same.
  std::setlocale(LC_CTYPE, "");
  if (std::string_view(nl_langinfo(CODESET)) != "UTF-8" || XSupportsLocale() == False)
    std::setlocale(LC_CTYPE, "C.UTF-8");
  XSetLocaleModifiers(modifiers.c_str());
  XIM method = XOpenIM(display, nullptr, nullptr, nullptr);
  std::setlocale(LC_CTYPE, "C");
  // NOLINTEND(concurrency-mt-unsafe)
  return method;
}

XIMStyle best_style(XIM method) {
  XIMStyles* styles = nullptr;
  XGetIMValues(method, XNQueryInputStyle, &styles, nullptr);
  if (styles == nullptr) return composes_elsewhere;
  const std::span supported(styles->supported_styles, styles->count_styles);
  const bool can_compose_in_field = std::ranges::count(supported, composes_in_field) > 0;
  XFree(styles);
  return can_compose_in_field ? composes_in_field : composes_elsewhere;
}

InputContext& context_at(void* address) { return *static_cast<InputContext*>(address); }

}  // namespace

InputContext::InputContext(Display* display, ::Window window, const std::string& modifiers)
    : method_(open_method(display, modifiers)) {
  if (method_ == nullptr) return;
  // Xlib frees both.
  XIMCallback on_stop{reinterpret_cast<XPointer>(this), [](XIM, XPointer address, XPointer) {
                        InputContext& self = context_at(address);
                        self.method_ = nullptr;
                        self.context_ = nullptr;
                        self.composition_.clear();
                      }};
  XSetIMValues(method_, XNDestroyCallback, &on_stop, nullptr);
  create_context(window);
}

InputContext::~InputContext() {
  if (context_ != nullptr) XDestroyIC(context_);
  if (method_ != nullptr) XCloseIM(method_);
}

void InputContext::create_context(::Window window) {
  auto* const self = reinterpret_cast<XPointer>(this);
  XICCallback on_start{self, [](XIC, XPointer, XPointer) { return -1; }};  // Of any length.
  XIMCallback on_done{
      self, [](XIM, XPointer address, XPointer) { context_at(address).composition_.clear(); }};
  XIMCallback on_draw{self, [](XIM, XPointer address, XPointer change) {
                        context_at(address).change_composition(
                            *reinterpret_cast<XIMPreeditDrawCallbackStruct*>(change));
                      }};
  // NOLINTNEXTLINE(readability-non-const-parameter): Xlib gives the signature.
  XIMCallback on_caret{self, [](XIM, XPointer address, XPointer data) {
                         const auto& move = *reinterpret_cast<XIMPreeditCaretCallbackStruct*>(data);
                         if (move.direction == XIMAbsolutePosition)
                           context_at(address).caret_ = move.position;
                       }};
  XVaNestedList callbacks = XVaCreateNestedList(
      0, XNPreeditStartCallback, &on_start, XNPreeditDoneCallback, &on_done, XNPreeditDrawCallback,
      &on_draw, XNPreeditCaretCallback, &on_caret, nullptr);
  const XIMStyle style = best_style(method_);
  // A null name ends the list.
  context_ =
      XCreateIC(method_, XNInputStyle, style, XNClientWindow, window, XNFocusWindow, window,
                style == composes_in_field ? XNPreeditAttributes : nullptr, callbacks, nullptr);
  XFree(callbacks);
}

void InputContext::change_composition(const XIMPreeditDrawCallbackStruct& change) {
  caret_ = change.caret;
  std::u32string added;
  if (change.text != nullptr && change.text->length > 0) {
    // Then only its highlighting has changed.
    if (change.text->string.multi_byte == nullptr) return;
    added = to_code_points(change.text->string.multi_byte);
  }
  const auto first = std::min<std::size_t>(change.chg_first, composition_.size());
  composition_.replace(first, change.chg_length, added);
}

void InputContext::set_focus(bool has_focus) {
  if (!is_open()) return;
  if (has_focus) {
    XSetICFocus(context_);
  } else {
    XUnsetICFocus(context_);
  }
}

void InputContext::set_caret(const Rect& caret) {
  if (!is_open()) return;
  XPoint spot{static_cast<short>(caret.x), static_cast<short>(caret.bottom())};
  XVaNestedList attributes = XVaCreateNestedList(0, XNSpotLocation, &spot, nullptr);
  XSetICValues(context_, XNPreeditAttributes, attributes, nullptr);
  XFree(attributes);
}

std::u32string InputContext::text_of(XKeyEvent& press) const {
  if (!is_open()) return {};
  std::string text(64, '\0');
  Status status = XBufferOverflow;
  while (status == XBufferOverflow) {
    KeySym symbol = NoSymbol;
    text.resize(Xutf8LookupString(context_, &press, text.data(), static_cast<int>(text.size()),
                                  &symbol, &status));
  }
  return to_code_points(text);
}

Composed InputContext::composition() const {
  return {to_utf8(composition_), to_utf8(composition_.substr(0, caret_)).size()};
}

void InputContext::drop_composition() {
  if (is_open()) XFree(Xutf8ResetIC(context_));
  composition_.clear();
}

}  // namespace linefall::client
