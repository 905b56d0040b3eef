// A frame being drawn. Screens are laid out on a stage of 960 by 540 units, which is scaled to fit
// the window and centred in it. On a phone the stage is compact: it has the window's own shape, and
// a unit is about a CSS pixel.
#pragma once

#include <string>

#include "client/controls/keyboard_layout.hpp"
#include "client/gfx/draw_list.hpp"
#include "client/language/words.hpp"
#include "client/ui/toolkit/theme.hpp"

namespace linefall::client::ui {

inline constexpr Size stage_size{960, 540};
// The least height and width of what a finger must hit on a compact stage, in units.
inline constexpr int touch_target = 44;

// Turns the stage's units into pixels.
class Stage {
 public:
  // `percent` is of the largest size that fits.
  explicit Stage(Size window, int percent = 100);
  // At least 360 by 300 units.
  static Stage compact(Size window, float pixel_ratio, int percent = 100);

  bool is_compact() const { return is_compact_; }
  // Compact, and upright.
  bool is_tall() const { return size_.height > size_.width; }
  // All of it, in units.
  Rect area() const { return {0, 0, size_.width, size_.height}; }

  // Never less than one pixel.
  int px(int units) const;
  Rect px(const Rect& units) const;
  // Rounded down, so that text which fits its box at one scale fits it at all.
  int text_px(int units) const;

 private:
  int scaled(int units) const;

  double scale_;
  Rect box_;
  Size size_ = stage_size;
  bool is_compact_ = false;
};

// Its boxes are in pixels, and its text sizes in units.
struct Canvas {
  Canvas(Size window, const Theme& colours, Words language = {});
  Canvas(Size window, const Theme& colours, Words language, const Stage& scaling);

  void text(const Rect& box, std::string content, TextStyle style);
  // Cuts the room for it off the right of `row`.
  void key_cap(Rect& row, const std::string& legend, Colour colour);
  int key_cap_width(const std::string& legend) const;

  Theme theme;
  Words words;
  KeyboardLayout keyboard;
  Stage stage;
  DrawList list;
};

}  // namespace linefall::client::ui
