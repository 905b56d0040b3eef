// Lays a menu out on a compact stage: one column, in the order in which its parts are added.
// All in units of the stage.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/toolkit/widget.hpp"

namespace linefall::client::ui {

inline constexpr int largest_flowing_text = 40;

// Enough for that text to wrap within `width`. It is an estimate, and errs upward.
int text_height(const std::string& text, int size, int width);

class Flow {
 public:
  explicit Flow(const Stage& stage);

  // The column's whole width, under all that it holds so far.
  Rect block(int height);
  // Gives the last of `widgets` its box. `asked` is its size on the wide stage: those that are
  // narrow there share a row with their neighbours.
  void place_last(std::vector<Widget>& widgets, Size asked);
  // The first button that Esc presses goes there, and not in the column.
  void keep_for_back_button(const Rect& box) { back_button_ = box; }

  int width() const { return column_.width; }
  int bottom() const { return column_.bottom(); }

 private:
  Stage stage_;
  Rect column_;
  Rect row_;
  std::vector<std::size_t> in_row_;  // Indexes of the widgets that share the last row.
  std::optional<Rect> back_button_;
};

}  // namespace linefall::client::ui
