#include "common/fumen/quiz.hpp"

#include "common/fumen/digits.hpp"
#include "common/fumen/fumen.hpp"

namespace linefall::fumen {
namespace {

// In the order of Shape, and then again in lower case.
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

}  // namespace

std::string quiz_of(const BoardState& position) {
  if (!position.held && position.queue.empty()) return {};
  std::string held;
  if (position.held) held += letter_of(*position.held);
  std::string queue;
  for (const Shape shape : position.queue) queue += letter_of(shape);
  const std::string current = queue.substr(0, 1);
  return "%23Q%3D%5B" + held + "%5D%28" + current + "%29" + queue.substr(current.size());
}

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

}  // namespace linefall::fumen
