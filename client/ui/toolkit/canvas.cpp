#include "client/ui/toolkit/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/text/text.hpp"

namespace linefall::client::ui {

Stage::Stage(Size window, int percent)
    : scale_(std::min(static_cast<double>(window.width) / stage_size.width,
                      static_cast<double>(window.height) / stage_size.height) *
             (percent / 100.0)),
      box_(Rect{0, 0, window.width, window.height}.centred(
          {scaled(stage_size.width), scaled(stage_size.height)})) {}

int Stage::px(int units) const { return std::max(scaled(units), 1); }

Rect Stage::px(const Rect& units) const {
  // Edges are rounded rather than sizes, so that boxes which touch go on touching.
  const int left = scaled(units.x);
  const int top = scaled(units.y);
  return {box_.x + left, box_.y + top, scaled(units.right()) - left, scaled(units.bottom()) - top};
}

int Stage::text_px(int units) const { return std::max(static_cast<int>(units * scale_), 1); }

int Stage::scaled(int units) const { return static_cast<int>(std::lround(units * scale_)); }

Canvas::Canvas(Size window, const Theme& colours, Words language, int scale_percent)
    : theme(colours),
      words(language),
      stage(window, scale_percent),
      list{.size = window, .backdrop = colours.backdrop} {}

void Canvas::text(const Rect& box, std::string content, TextStyle style) {
  style.size = stage.text_px(style.size);
  list.text(box, std::move(content), style);
}

void Canvas::key_cap(Rect& row, const std::string& legend, Colour colour) {
  const int width = key_cap_width(legend);
  const Rect cap = row.cut_right(width).centred({width, stage.px(20)});
  row.cut_right(stage.px(4));
  list.outline(cap, stage.px(1), faded(colour, 0.4F));
  text(cap, legend, {.size = small_text, .colour = colour, .align = Align::centre});
}

int Canvas::key_cap_width(const std::string& legend) const {
  return stage.px(std::max(20, 10 + 7 * terminal_width(legend)));
}

}  // namespace linefall::client::ui
