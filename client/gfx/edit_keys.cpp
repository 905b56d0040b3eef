#include "client/gfx/edit_keys.hpp"

namespace linefall::client {
namespace {

std::optional<Edit> command_edit(Key key, bool with_shift) {
  switch (key) {
    case Key::a: return Edit::select_all;
    case Key::x: return Edit::cut;
    case Key::c:
    case Key::insert: return Edit::copy;
    case Key::v: return Edit::paste;
    case Key::y: return Edit::redo;
    case Key::z: return with_shift ? Edit::redo : Edit::undo;
    default: return std::nullopt;
  }
}

std::optional<Edit> word_edit(Key key, bool with_meta) {
  switch (key) {
    case Key::left: return with_meta ? Edit::start : Edit::word_left;
    case Key::right: return with_meta ? Edit::end : Edit::word_right;
    case Key::backspace: return Edit::erase_word_left;
    case Key::del: return Edit::erase_word_right;
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<EditAsked> edit_for_shortcut(Key key, Modifiers with) {
  // Windows reports AltGr, which types letters, as Ctrl with Alt.
  if ((with.ctrl || with.meta) && !with.alt) {
    if (const auto edit = command_edit(key, with.shift)) return EditAsked{*edit};
  }
  if (with.ctrl || with.meta || with.alt) {
    if (const auto edit = word_edit(key, with.meta)) return EditAsked{*edit, with.shift};
  } else if (with.shift && (key == Key::insert || key == Key::del)) {
    return EditAsked{key == Key::insert ? Edit::paste : Edit::cut};
  }
  return std::nullopt;
}

std::optional<EditAsked> edit_for_key(Key key, bool with_shift) {
  switch (key) {
    case Key::left: return EditAsked{Edit::left, with_shift};
    case Key::right: return EditAsked{Edit::right, with_shift};
    case Key::home: return EditAsked{Edit::start, with_shift};
    case Key::end: return EditAsked{Edit::end, with_shift};
    case Key::backspace: return EditAsked{Edit::erase_left};
    case Key::del: return EditAsked{Edit::erase_right};
    default: return std::nullopt;
  }
}

}  // namespace linefall::client
