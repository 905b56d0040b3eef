#include "client/ui/toolkit/flow.hpp"

#include <algorithm>
#include <utility>

#include "common/text/text.hpp"

namespace linefall::client::ui {
namespace {

constexpr int flow_margin = 12;
constexpr int flow_gap = 8;
constexpr int max_flow_width = 720;
constexpr int min_shared_width = 164;
constexpr int widest_that_shares = 256;
constexpr int tallest_flow_control = 56;

// In widths of an ordinary small letter.
int letter_widths(const std::string& text) {
  int quarters = 4 * terminal_width(text);
  for (const char letter : text) {
    if (letter == 'M' || letter == 'W' || letter == 'm' || letter == 'w') quarters += 3;
    if (letter >= '0' && letter <= 'Z') ++quarters;
  }
  return (quarters + 3) / 4;
}

}  // namespace

int text_height(const std::string& text, int size, int width) {
  constexpr int letters_lost_to_a_break = 4;
  const int per_line = std::max(width * 100 / (size * 56), letters_lost_to_a_break + 1);
  const int letters = letter_widths(text);
  const int lines = letters <= per_line ? 1 : 1 + letters / (per_line - letters_lost_to_a_break);
  return lines * (size * 7 / 5 + 1);
}

Flow::Flow(const Stage& stage) : stage_(stage) {
  const int width = std::min(stage.area().width - 2 * flow_margin, max_flow_width);
  column_ = {(stage.area().width - width) / 2, 0, width, 0};
}

Rect Flow::block(int height) {
  in_row_.clear();
  column_.height += flow_gap + height;
  return Rect(column_).cut_bottom(height);
}

void Flow::place_last(std::vector<Widget>& widgets, Size asked) {
  Widget& widget = widgets.back();
  const auto* button = std::get_if<Button>(&widget.control);
  if (back_button_ && button != nullptr && button->shortcut == Key::escape) {
    widget.box = stage_.px(*std::exchange(back_button_, std::nullopt));
    return;
  }
  if (asked.width > widest_that_shares || std::holds_alternative<TextField>(widget.control)) {
    widget.box = stage_.px(block(std::clamp(asked.height, touch_target, tallest_flow_control)));
    return;
  }
  const int span = width() + flow_gap;
  if (in_row_.empty() || std::ssize(in_row_) >= span / (min_shared_width + flow_gap))
    row_ = block(touch_target);
  in_row_.push_back(widgets.size() - 1);
  const auto count = static_cast<int>(in_row_.size());
  for (int index = 0; index < count; ++index) {
    widgets[in_row_[index]].box =
        stage_.px({row_.x + span * index / count, row_.y, span / count - flow_gap, row_.height});
  }
}

}  // namespace linefall::client::ui
