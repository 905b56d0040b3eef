#include "client/ui/match/key_buttons.hpp"

#include <algorithm>
#include <utility>

namespace linefall::client::ui {

void add_key_button(KeyButton button, Rect box, Page& page) {
  constexpr int line_units = 16;
  Canvas& canvas = page.canvas;
  const Theme& theme = canvas.theme;
  page.add(std::move(button.id), page.is_compact() ? box : box.inset(1, 0),
           Hotspot{std::move(button.command)});
  box = page.is_compact() ? box.inset(2) : box.inset(1, 0);
  page.panel(box);
  canvas.list.outline(canvas.stage.px(box), canvas.stage.px(1),
                      button.is_on ? theme.accent : theme.line);

  const std::string legend = button.key ? canvas.keyboard.label_of(*button.key) : "";
  TextStyle style{.size = small_text, .colour = button.is_on ? theme.accent : theme.text};
  const TextStyle legend_style{.size = small_text, .colour = theme.quiet, .align = Align::centre};
  if (page.is_compact()) {
    style.align = Align::centre;
    style.wraps = true;
    page.text(box, std::move(button.label), style);
  } else if (box.height >= 2 * line_units) {
    box = box.inset(0, 2);
    style.align = Align::centre;
    page.text(box.cut_top(line_units), std::move(button.label), style);
    page.text(box, legend, legend_style);
  } else {
    Rect row = canvas.stage.px(box.inset(4, 0));
    // Every key of the bar is then the gamepad's, and the labels need the room.
    const std::string bare = legend.starts_with("Pad ") ? legend.substr(4) : legend;
    canvas.text(row.cut_left(canvas.key_cap_width(bare) - canvas.stage.px(2)), bare, legend_style);
    canvas.text(row, std::move(button.label), style);
  }
}

void add_button_rows(std::vector<KeyButton> buttons, End end, Rect& area, Page& page) {
  constexpr int narrowest = 56;
  constexpr int widest = 128;
  if (buttons.empty()) return;
  const auto count = static_cast<int>(buttons.size());
  const int rows = (count - 1) / (area.width / narrowest) + 1;
  const int per_row = (count - 1) / rows + 1;
  const int height = rows * touch_target;
  Rect block = end == End::top ? area.cut_top(height) : area.cut_bottom(height);
  for (int first = 0; first < count; first += per_row) {
    const int in_row = std::min(per_row, count - first);
    const int width = std::min(block.width / in_row, widest);
    Rect row = block.cut_top(touch_target).centred({in_row * width, touch_target});
    for (int index = first; index < first + in_row; ++index)
      add_key_button(std::move(buttons[index]), row.cut_left(width), page);
  }
}

}  // namespace linefall::client::ui
