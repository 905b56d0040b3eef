// One line of text being edited: its caret, selection and history. A plain value.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "client/gfx/input_event.hpp"

namespace linefall::client::ui {

inline constexpr std::size_t max_undo_steps = 100;

// Offsets are in bytes. Those that it gives are always between characters (grapheme clusters), and
// those that it is given are moved there.
class TextEditor {
 public:
  struct Range {
    std::size_t start = 0;
    std::size_t end = 0;

    bool empty() const { return start == end; }
  };

  TextEditor() = default;
  // The caret is at the end. A secret counts as one word, or the caret would show its spaces.
  TextEditor(std::string text, int max_characters, bool is_secret = false);

  const std::string& text() const { return now_.text; }
  std::size_t caret() const { return now_.caret; }
  // The selection's other end.
  std::size_t anchor() const { return now_.anchor; }
  Range selection() const;
  std::string selected_text() const;
  // The word, or the run of spaces or of signs, that has the character after `offset`.
  Range word_at(std::size_t offset) const;

  void select(std::size_t anchor, std::size_t caret);
  // A cut only erases, and a copy or a paste does nothing: the clipboard is the caller's.
  void apply(const EditAsked& asked);

  // Each replaces the selection with as many whole characters as fit, and is false if not all do.
  // Typing is undone a word at a time, and a paste at once.
  bool type(std::string_view added);
  bool paste(std::string_view added);
  // As if the part that differs had been typed.
  bool replace(const TextReplaced& replaced);

 private:
  enum class Change : std::uint8_t { other, typing, erasing };

  struct State {
    std::string text;
    std::size_t anchor = 0;
    std::size_t caret = 0;
  };
  // Shared, since every frame copies the editor.
  using History = std::vector<std::shared_ptr<const State>>;

  std::size_t reached_by(Edit edit) const;
  std::size_t word_end(bool is_forward) const;
  bool put(Range range, std::string_view added, Change change);
  void restore(History& from, History& to);

  State now_;
  History undone_;
  History done_;
  Change last_change_ = Change::other;  // Since the caret was last moved.
  int max_characters_ = 0;
  bool is_secret_ = false;
};

}  // namespace linefall::client::ui
