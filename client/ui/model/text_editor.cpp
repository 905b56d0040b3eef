#include "client/ui/model/text_editor.hpp"

#include <algorithm>
#include <utility>

#include "client/ui/model/field_text.hpp"
#include "common/text/characters.hpp"
#include "common/text/text.hpp"

namespace linefall::client::ui {
namespace {

// Japanese has no spaces, so a change of script stands for the end of a word.
enum class CharacterKind : std::uint8_t { space, sign, letter, hiragana, katakana, kanji };

CharacterKind kind_at(std::string_view text, std::size_t offset) {
  text.remove_prefix(offset);
  const char32_t point = take_code_point(text);
  if (point == U' ' || point == U'\u3000') return CharacterKind::space;
  if (!is_letter_or_digit(point) && point != U'_') return CharacterKind::sign;
  if (point >= 0x3040 && point <= 0x309F) return CharacterKind::hiragana;
  if (point >= 0x30A0 && point <= 0x30FF) return CharacterKind::katakana;
  return point >= 0x3400 && point <= 0x9FFF ? CharacterKind::kanji : CharacterKind::letter;
}

// Where each character starts, and then the end.
std::vector<std::size_t> boundaries_of(std::string_view text) {
  std::vector<std::size_t> boundaries(1);
  for (const std::string_view character : characters_of(text))
    boundaries.push_back(boundaries.back() + character.size());
  return boundaries;
}

std::size_t boundary_from(std::string_view text, std::size_t offset) {
  const std::vector<std::size_t> boundaries = boundaries_of(text);
  return *std::ranges::lower_bound(boundaries, std::min(offset, text.size()));
}

std::size_t boundary_before(std::string_view text, std::size_t offset) {
  if (offset == 0) return 0;
  const std::vector<std::size_t> boundaries = boundaries_of(text);
  return *std::prev(std::ranges::lower_bound(boundaries, offset));
}

// Compares whole characters.
std::size_t bytes_in_common(auto one, const auto& one_end, auto other, const auto& other_end) {
  std::size_t bytes = 0;
  for (; one != one_end && other != other_end && *one == *other; ++one, ++other)
    bytes += one->size();
  return bytes;
}

}  // namespace

TextEditor::TextEditor(std::string text, int max_characters, bool is_secret)
    : now_{std::move(text)}, max_characters_(max_characters), is_secret_(is_secret) {
  now_.anchor = now_.caret = now_.text.size();
}

TextEditor::Range TextEditor::selection() const {
  return {std::min(anchor(), caret()), std::max(anchor(), caret())};
}

std::string TextEditor::selected_text() const {
  const auto [start, end] = selection();
  return text().substr(start, end - start);
}

TextEditor::Range TextEditor::word_at(std::size_t offset) const {
  if (is_secret_ || text().empty()) return {0, text().size()};
  const std::vector<std::size_t> boundaries = boundaries_of(text());
  auto end = std::ranges::upper_bound(boundaries, std::min(offset, text().size() - 1));
  auto start = std::prev(end);
  const CharacterKind kind = kind_at(text(), *start);
  while (*start > 0 && kind_at(text(), *std::prev(start)) == kind) --start;
  while (*end < text().size() && kind_at(text(), *end) == kind) ++end;
  return {*start, *end};
}

// Passes any spaces, and then one word.
std::size_t TextEditor::word_end(bool is_forward) const {
  std::size_t at = caret();
  while (at != (is_forward ? text().size() : 0)) {
    const Range word = word_at(is_forward ? at : at - 1);
    at = is_forward ? word.end : word.start;
    if (kind_at(text(), word.start) != CharacterKind::space) break;
  }
  return at;
}

std::size_t TextEditor::reached_by(Edit edit) const {
  switch (edit) {
    case Edit::left:
    case Edit::erase_left: return boundary_before(text(), caret());
    case Edit::right:
    case Edit::erase_right: return boundary_from(text(), caret() + 1);
    case Edit::word_left:
    case Edit::erase_word_left: return word_end(false);
    case Edit::word_right:
    case Edit::erase_word_right: return word_end(true);
    case Edit::start: return 0;
    default: return text().size();
  }
}

void TextEditor::select(std::size_t anchor, std::size_t caret) {
  anchor = boundary_from(text(), anchor);
  caret = boundary_from(text(), caret);
  if (anchor != now_.anchor || caret != now_.caret) last_change_ = Change::other;
  now_.anchor = anchor;
  now_.caret = caret;
}

void TextEditor::apply(const EditAsked& asked) {
  const Range selected = selection();
  std::size_t to = reached_by(asked.edit);
  switch (asked.edit) {
    case Edit::left:
    case Edit::right:
      if (!asked.selects && !selected.empty())
        to = asked.edit == Edit::left ? selected.start : selected.end;
      [[fallthrough]];
    case Edit::word_left:
    case Edit::word_right:
    case Edit::start:
    case Edit::end: select(asked.selects ? anchor() : to, to); break;
    case Edit::erase_left:
    case Edit::erase_right:
    case Edit::erase_word_left:
    case Edit::erase_word_right:
      put(selected.empty() ? Range{std::min(to, caret()), std::max(to, caret())} : selected, "",
          Change::erasing);
      break;
    case Edit::select_all: select(0, text().size()); break;
    case Edit::undo: restore(done_, undone_); break;
    case Edit::redo: restore(undone_, done_); break;
    case Edit::cut: put(selected, "", Change::other); break;
    case Edit::copy:
    case Edit::paste: break;
  }
}

bool TextEditor::type(std::string_view added) {
  if (added == " " && !is_secret_) last_change_ = Change::other;
  return put(selection(), added, Change::typing);
}

bool TextEditor::paste(std::string_view added) { return put(selection(), added, Change::other); }

bool TextEditor::replace(const TextReplaced& replaced) {
  const auto before = characters_of(text());
  const auto after = characters_of(replaced.text);
  const std::size_t head =
      bytes_in_common(before.begin(), before.end(), after.begin(), after.end());
  const auto old_rest = characters_of(std::string_view(text()).substr(head));
  const auto new_rest = characters_of(std::string_view(replaced.text).substr(head));
  const std::size_t tail =
      bytes_in_common(old_rest.rbegin(), old_rest.rend(), new_rest.rbegin(), new_rest.rend());
  const bool fits = put({head, text().size() - tail},
                        as_one_line(replaced.text.substr(head, replaced.text.size() - head - tail)),
                        Change::typing);
  if (text() == replaced.text) select(replaced.anchor, replaced.caret);
  return fits;
}

bool TextEditor::put(Range range, std::string_view added, Change change) {
  const std::string head = text().substr(0, range.start);
  const std::string tail = text().substr(range.end);
  const auto joined = [&](std::size_t length) {
    return head + std::string(added.substr(0, length)) + tail;
  };
  // Characters may merge at either seam, so it is the whole that is measured.
  const std::vector<std::size_t> lengths = boundaries_of(added);
  const std::size_t length =
      *std::prev(std::partition_point(lengths.begin() + 1, lengths.end(), [&](std::size_t tried) {
        const std::string whole = joined(tried);
        return fitted(whole, max_characters_).size() == whole.size();
      }));
  if (length == 0 && (range.empty() || !added.empty())) return added.empty();

  if (change == Change::other || change != last_change_) {
    if (done_.size() == max_undo_steps) done_.erase(done_.begin());
    done_.push_back(std::make_shared<const State>(now_));
  }
  undone_.clear();
  last_change_ = change;
  now_.text = joined(length);
  now_.anchor = now_.caret = boundary_from(text(), range.start + length);
  return length == added.size();
}

void TextEditor::restore(History& from, History& to) {
  if (from.empty()) return;
  to.push_back(std::make_shared<const State>(std::exchange(now_, *from.back())));
  from.pop_back();
  last_change_ = Change::other;
}

}  // namespace linefall::client::ui
