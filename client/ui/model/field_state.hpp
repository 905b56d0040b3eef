// What is remembered of the text field that was used last.
#pragma once

#include <string>

#include "client/ui/model/text_editor.hpp"

namespace linefall::client::ui {

struct FieldState {
  std::string id;  // The widget's.
  TextEditor editor;
  Composed composition;
  int scroll = 0;  // In pixels.
  // What the last click fell on, from which a drag selects. After a double click it is a word.
  TextEditor::Range clicked;
};

}  // namespace linefall::client::ui
