#include "client/ui/model/name_marks.hpp"

#include <string>
#include <utility>

#include "common/text/text.hpp"

namespace linefall::client::ui {
namespace {

constexpr int mark_units = 16;
constexpr int min_units_for_whole_mark = 140;

std::pair<std::string, Colour> mark_look(NameMark mark, const Canvas& canvas) {
  if (mark == NameMark::guest) return {canvas.words("Guest"), canvas.theme.quiet};
  if (mark == NameMark::admin) return {canvas.words("Admin"), canvas.theme.accent};
  return {canvas.words("Server"), canvas.theme.warning};
}

}  // namespace

NameMark name_mark(bool is_guest, bool is_admin) {
  if (is_admin) return NameMark::admin;
  return is_guest ? NameMark::guest : NameMark::none;
}

Rect draw_name_mark(NameMark mark, Rect row, Canvas& canvas) {
  if (mark == NameMark::none || row.empty()) return row;
  const Stage& stage = canvas.stage;
  const auto [word, colour] = mark_look(mark, canvas);
  const bool is_whole = row.width >= stage.px(min_units_for_whole_mark);
  const int word_units = mark == NameMark::server ? 56 : 46;
  const int width = stage.px(is_whole ? word_units : mark_units);
  const Rect plate = row.cut_left(width).centred({width, stage.px(mark_units)});
  row.cut_left(stage.px(4));
  canvas.list.fill(plate, colour);
  canvas.text(plate, is_whole ? word : std::string(first_characters(word, 1)),
              {.size = small_text,
               .colour = canvas.theme.backdrop,
               .weight = Weight::bold,
               .align = Align::centre});
  return row;
}

}  // namespace linefall::client::ui
