#include "client/ui/match/key_buttons.hpp"

#include <utility>

namespace linefall::client::ui {

void add_key_button(KeyButton button, Rect box, Page& page) {
  constexpr int line_units = 16;
  Canvas& canvas = page.canvas;
  const Theme& theme = canvas.theme;
  box = box.inset(1, 0);
  page.panel(box);
  canvas.list.outline(canvas.stage.px(box), canvas.stage.px(1),
                      button.is_on ? theme.accent : theme.line);
  page.add(std::move(button.id), box, Hotspot{std::move(button.command)});

  const std::string legend = button.key ? legend_of(*button.key) : "";
  TextStyle style{.size = small_text, .colour = button.is_on ? theme.accent : theme.text};
  const TextStyle legend_style{.size = small_text, .colour = theme.quiet, .align = Align::centre};
  if (box.height >= 2 * line_units) {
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

}  // namespace linefall::client::ui
