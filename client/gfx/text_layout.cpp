#include "client/gfx/text_layout.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <string_view>

#include "common/text/text.hpp"

namespace linefall::client {
namespace {

constexpr char32_t ellipsis = U'…';

int line_height(const TextStyle& style) { return style.size * 7 / 5; }
int capital_height(const TextStyle& style) { return (style.size * 8 + 5) / 11; }  // Inter's.

// Chinese and Japanese, with their punctuation. Korean has spaces between its words.
bool is_written_without_spaces(char32_t point) {
  return (point >= 0x3000 && point <= 0x30FF) || (point >= 0x3400 && point <= 0x9FFF) ||
         (point >= 0xFF01 && point <= 0xFF60);
}

bool may_break_between(char32_t before, char32_t after) {
  constexpr std::u32string_view never_first =
      U"。、，．：；！？）」』】・ー～…々ぁぃぅぇぉっゃゅょァィゥェォッャュョ.,:;!?)”";
  constexpr std::u32string_view never_last = U"（「『【(“";
  if (after == U' ') return true;
  if (never_first.find(after) != std::u32string_view::npos) return false;
  if (never_last.find(before) != std::u32string_view::npos) return false;
  return is_written_without_spaces(before) || is_written_without_spaces(after);
}

class Typesetter {
 public:
  Typesetter(const Label& label, const Fonts& fonts)
      : box_(label.box), style_(label.style), fonts_(fonts) {}

  SetText set(std::u32string_view text) {
    const int height = line_height(style_);
    const int max_lines = style_.wraps ? box_.height / height : 1;
    std::vector<std::u32string> lines;
    while (std::ssize(lines) + 1 < max_lines && !fits(text)) {
      const std::size_t length = first_line_length(text);
      lines.emplace_back(text.substr(0, length));
      text.remove_prefix(std::min(text.find_first_not_of(U' ', length), text.size()));
    }
    lines.push_back(shortened(text));

    Rect rest = box_.centred({box_.width, height * static_cast<int>(lines.size())});
    for (const std::u32string& line : lines) place(line, rest.cut_top(height));
    return result_;
  }

 private:
  Glyph glyph_of(char32_t point) const { return {point, style_.size, style_.weight}; }

  float slot_of(char32_t point) const {
    const bool is_even = style_.even_digits && point >= U'0' && point <= U'9';
    return fonts_.advance(glyph_of(is_even ? U'0' : point));
  }

  float width_of(std::u32string_view text) const {
    float width = 0;
    for (const char32_t point : text) width += slot_of(point);
    return width;
  }

  // How many of `points` fit in `room`. It measures no further, so a long text costs no more.
  std::size_t count_fitting(const auto& points, float room) const {
    std::size_t count = 0;
    float width = 0;
    for (const char32_t point : points) {
      width += slot_of(point);
      if (width > room) break;
      ++count;
    }
    return count;
  }

  float line_width() const { return static_cast<float>(box_.width); }
  bool fits(std::u32string_view text) const {
    return count_fitting(text, line_width()) == text.size();
  }

  // Up to the last break that fits. A word that is longer than the line is split.
  std::size_t first_line_length(std::u32string_view text) const {
    const std::size_t length = std::max<std::size_t>(count_fitting(text, line_width()), 1);
    for (std::size_t end = std::min(length, text.size() - 1); end > 0; --end) {
      if (may_break_between(text[end - 1], text[end])) return end;
    }
    return length;
  }

  // The cut falls between two characters, each of which may be several code points.
  std::u32string shortened(std::u32string_view text) {
    if (text.empty() || fits(text)) return std::u32string(text);
    result_.is_shortened = true;
    const float room = line_width() - slot_of(ellipsis);
    if (style_.has_caret) {
      const std::size_t hidden = text.size() - count_fitting(std::views::reverse(text), room);
      const int dropped = count_characters(to_utf8(text.substr(0, hidden)));
      const std::string whole = to_utf8(text);
      return ellipsis + to_code_points(whole.substr(first_characters(whole, dropped).size()));
    }
    const std::string too_long = to_utf8(text.substr(0, count_fitting(text, room) + 1));
    return to_code_points(first_characters(too_long, count_characters(too_long) - 1)) + ellipsis;
  }

  void place(std::u32string_view line, const Rect& row) {
    const float spare = static_cast<float>(row.width) - width_of(line);
    auto pen = static_cast<float>(row.x);
    if (style_.align == Align::centre) pen += spare / 2;
    if (style_.align == Align::right) pen += spare;
    const int baseline = row.y + (row.height + capital_height(style_)) / 2;

    for (const char32_t point : line) {
      Glyph glyph = glyph_of(point);
      const float slot = slot_of(point);
      const float x = pen + (slot - fonts_.advance(glyph)) / 2;
      glyph.phase = static_cast<int>((x - std::floor(x)) * phases_per_pixel);
      result_.glyphs.push_back({glyph, static_cast<int>(std::floor(x)), baseline});
      pen += slot;
    }
    if (style_.has_caret) {
      result_.caret = row.centred({std::max(style_.size / 12, 1), line_height(style_)});
      result_.caret.x = static_cast<int>(std::ceil(pen));
    }
  }

  Rect box_;
  TextStyle style_;
  const Fonts& fonts_;
  SetText result_;
};

}  // namespace

SetText typeset(const Label& label, const Fonts& fonts) {
  return Typesetter(label, fonts).set(to_code_points(printable(label.text)));
}

}  // namespace linefall::client
