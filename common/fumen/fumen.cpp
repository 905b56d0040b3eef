// A page is its field as runs of like cells, one number for its piece and flags, and its comment.
#include "common/fumen/fumen.hpp"

#include <algorithm>
#include <array>

#include "common/fumen/digits.hpp"

namespace linefall::fumen {
namespace {

// The cells go in reading order from the top left, and end with a garbage row under the floor.
struct Field {
  static constexpr int width = 10;
  int rows = 0;  // Above the floor.

  constexpr int cells() const { return (rows + 1) * width; }
  constexpr Cell cell(int index) const { return cell_at(index % width, rows - 1 - index / width); }
  // What a page's flags are multiplied by, to sit above its piece's 8 kinds, 4 turns and cell.
  constexpr int flags_weight() const { return 8 * 4 * cells(); }
};
constexpr Field field_115{23};
constexpr Field field_110{21};

// By fumen's numbers, which also name a page's piece.
constexpr std::array paints{Paint::empty, Paint::i, Paint::l, Paint::o,      Paint::z,
                            Paint::t,     Paint::j, Paint::s, Paint::garbage};
// A run holds its cells' change from the page before, plus this.
constexpr int no_change = 8;
constexpr int run_digits = 2;
constexpr int action_digits = 3;
constexpr int guideline_colours_flag = 4;
constexpr int comment_flag = 8;

int number_at(const Stack& stack, Cell cell) {
  const Paint paint = stack.well().contains(cell) ? stack.at(cell) : Paint::empty;
  return static_cast<int>(
      std::ranges::find(paints, paint == Paint::plain ? Paint::garbage : paint) - paints.begin());
}

void write_field(const Stack& stack, DigitWriter& out) {
  constexpr Field field = field_115;
  for (int start = 0, end = 0; start < field.cells(); start = end) {
    const int number = number_at(stack, field.cell(start));
    while (end < field.cells() && number_at(stack, field.cell(end)) == number) ++end;
    out.put((no_change + number) * field.cells() + (end - start - 1), run_digits);
  }
  // A field with no change is followed by the number of further pages that have none.
  if (stack.height() == 0) out.put(0, 1);
}

Stack read_field(const Field& field, DigitReader& in) {
  Stack stack;
  for (int start = 0; start < field.cells();) {
    const int run = in.take(run_digits);
    const int number = run / field.cells() - no_change;
    const int length = run % field.cells() + 1;
    const int end = start + length;
    if (number < 0 || number >= std::ssize(paints) || end > field.cells()) refuse_as_damaged();
    if (number == 0 && length == field.cells()) in.take(1);
    for (; start < end; ++start) {
      const Cell cell = field.cell(start);
      if (number != 0 && cell.y >= 0) stack.paint(cell, paints[number]);
    }
  }
  stack.collapse(stack.full_layers_in(stack.occupied_layers()));
  return stack;
}

// A quiz is the comment that keeps the hold and the queue: #Q=[hold](current)next.
// Its letters are in the order of Shape, and then again in lower case.
constexpr std::string_view shape_letters = "IOTSZJLiotszjl";
constexpr std::size_t tetromino_count = 7;

char letter_of(Shape shape) { return shape_letters[static_cast<int>(shape) - 1]; }

std::optional<Shape> take_shape(std::string_view& text) {
  const std::size_t index = text.empty() ? std::string_view::npos : shape_letters.find(text[0]);
  if (index == std::string_view::npos) return std::nullopt;
  text.remove_prefix(1);
  return static_cast<Shape>(index % tetromino_count + 1);
}

void take_mark(std::string_view& text, std::string_view mark) {
  if (!text.starts_with(mark))
    throw FumenError("fumen.bad_quiz", "This fumen's quiz is not like #Q=[S](T)IOZ.");
  text.remove_prefix(mark.size());
}

// Escaped, as every comment is stored. Empty for a position with no pieces.
std::string quiz_of(const BoardState& position) {
  if (!position.held && position.queue.empty()) return {};
  std::string held;
  if (position.held) held += letter_of(*position.held);
  std::string queue;
  for (const Shape shape : position.queue) queue += letter_of(shape);
  const std::string current = queue.substr(0, 1);
  return "%23Q%3D%5B" + held + "%5D%28" + current + "%29" + queue.substr(current.size());
}

// Sets the hold and as much of the queue as fits. False if `comment` is no quiz; throws FumenError
// if it only starts like one.
bool read_quiz(std::string_view comment, BoardState& position) {
  std::string quiz = percent_decoded(comment);
  if (!quiz.starts_with("#Q=")) return false;
  std::erase(quiz, ' ');
  std::string_view rest = quiz;
  take_mark(rest, "#Q=[");
  position.held = take_shape(rest);
  take_mark(rest, "](");
  if (const auto current = take_shape(rest)) position.queue.push_back(*current);
  take_mark(rest, ")");
  // What follows the letters is a remark or a second quiz.
  while (const auto next = take_shape(rest)) {
    if (!position.queue.full()) position.queue.push_back(*next);
  }
  return true;
}

BoardState read_first_page(const Field& field, DigitReader in) {
  BoardState position{.stack = read_field(field, in)};
  const int action = in.take(action_digits);
  const bool has_comment = (action / field.flags_weight() & comment_flag) != 0;
  const bool has_quiz = has_comment && read_quiz(in.take_text(), position);
  // The page's piece is the move to make, so it is dealt and not placed. A quiz lists it already.
  const Paint piece = paints[action % 8];
  if (!has_quiz && piece != Paint::empty) position.queue.push_back(static_cast<Shape>(piece));
  return position;
}

// As "v115@" does. The letter says whether a site opens its editor, its viewer or its list.
bool starts_with_version(std::string_view text) {
  return text.size() >= 5 && std::string_view("vmdVMD").find(text[0]) != std::string_view::npos &&
         text.find_first_not_of("0123456789", 1) == 4 && text[4] == '@';
}

}  // namespace
}  // namespace linefall::fumen

namespace linefall {

std::string to_fumen(const BoardState& position) {
  using namespace fumen;
  const Well& well = position.stack.well();
  if (!well.is_flat() || well.width != Field::width) {
    throw FumenError("fumen.wrong_well", "A fumen holds only a flat well that is 10 columns wide.");
  }
  if (position.stack.height() > field_115.rows) {
    throw FumenError("fumen.too_high", "This stack is higher than the 23 rows that a fumen holds.");
  }
  DigitWriter out;
  write_field(position.stack, out);
  const std::string quiz = quiz_of(position);
  const int flags = guideline_colours_flag | (quiz.empty() ? 0 : comment_flag);
  out.put(flags * field_115.flags_weight(), action_digits);
  if (!quiz.empty()) out.put_text(quiz);
  return out.written("v115@");
}

BoardState from_fumen(std::string_view text) {
  using namespace fumen;
  static_assert(max_fumen_bytes == 16'384, "the message below names it");
  if (text.size() > max_fumen_bytes)
    throw FumenError("fumen.too_long", "A fumen may be at most 16,384 bytes long.");
  const std::string decoded = percent_decoded(text);
  std::string_view rest = decoded;
  while (!rest.empty() && !starts_with_version(rest)) rest.remove_prefix(1);
  if (rest.empty())
    throw FumenError("fumen.not_one", "This is not a fumen: it has no v115@ in it.");

  const std::string_view version = rest.substr(1, 3);
  if (version != "115" && version != "110") {
    throw FumenError("fumen.version", "Only fumens of versions 115 and 110 can be read.");
  }
  return read_first_page(version == "115" ? field_115 : field_110, DigitReader(rest.substr(5)));
}

}  // namespace linefall
