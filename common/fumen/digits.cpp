#include "common/fumen/digits.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <ranges>

#include "common/fumen/fumen.hpp"

namespace linefall::fumen {
namespace {

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int digit_base = 64;
constexpr std::size_t line_length = 47;

// Text is its length, and then groups of characters, each group a number in base 96.
constexpr int length_digits = 2;
constexpr int group_characters = 4;
constexpr int group_digits = 5;
constexpr int character_base = 96;

}  // namespace

void DigitWriter::put(int number, int digits) {
  for (; digits > 0; --digits, number /= digit_base) digits_ += alphabet[number % digit_base];
}

void DigitWriter::put_text(std::string_view text) {
  put(static_cast<int>(text.size()), length_digits);
  for (std::size_t start = 0; start < text.size(); start += group_characters) {
    const std::string_view characters = text.substr(start, group_characters);
    int group = 0;
    for (const char character : characters | std::views::reverse) {
      group = group * character_base + (character - ' ');
    }
    put(group, group_digits);
  }
}

std::string DigitWriter::written(std::string_view prefix) const {
  const std::string unbroken = std::string(prefix) + digits_;
  std::string text;
  for (std::size_t start = 0; start < unbroken.size(); start += line_length) {
    if (start > 0) text += '?';
    text += unbroken.substr(start, line_length);
  }
  return text;
}

int DigitReader::take_digit() {
  const std::size_t next = rest_.find_first_not_of("? \t\r\n");
  if (next == std::string_view::npos)
    throw FumenError("fumen.cut_short", "This fumen is cut short.");
  const std::size_t digit = alphabet.find(rest_[next]);
  if (digit == std::string_view::npos) refuse_as_damaged();
  rest_.remove_prefix(next + 1);
  return static_cast<int>(digit);
}

int DigitReader::take(int digits) {
  int number = 0;
  for (int weight = 1; digits > 0; --digits, weight *= digit_base) number += take_digit() * weight;
  return number;
}

std::string DigitReader::take_text() {
  std::string text;
  for (int left = take(length_digits); left > 0; left -= group_characters) {
    int group = take(group_digits);
    for (int count = std::min(left, group_characters); count > 0; --count) {
      text += static_cast<char>(' ' + group % character_base);
      group /= character_base;
    }
  }
  return text;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    std::uint8_t byte = 0;
    const bool is_escape = text.size() >= 3 && text[0] == '%' &&
                           std::from_chars(&text[1], &text[1] + 2, byte, 16).ptr == &text[1] + 2;
    decoded += is_escape ? static_cast<char>(byte) : text[0];
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return decoded;
}

void refuse_as_damaged() {
  throw FumenError("fumen.damaged", "This fumen is damaged. Copy it again.");
}

}  // namespace linefall::fumen
