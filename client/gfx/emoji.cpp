#include "client/gfx/emoji.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>

#include "common/text/text.hpp"

namespace linefall::client {
namespace {

constexpr int picture_side = 48;
constexpr std::size_t palette_colours = 32;

std::string_view take_bytes(std::string_view& file, std::size_t count) {
  if (count > file.size()) throw std::runtime_error("this program's emoji cannot be read");
  const std::string_view taken = file.substr(0, count);
  file.remove_prefix(count);
  return taken;
}

std::uint8_t take_byte(std::string_view& file) {
  return static_cast<std::uint8_t>(take_bytes(file, 1).front());
}

std::vector<Colour> unpack(std::string_view palette, std::string_view runs) {
  std::vector<Colour> pixels;
  while (!runs.empty()) {
    const std::uint8_t run = take_byte(runs);
    std::string_view rgba = palette.substr(4 * (run % palette_colours));
    const Colour colour{take_byte(rgba), take_byte(rgba), take_byte(rgba), take_byte(rgba)};
    pixels.insert(pixels.end(), run / palette_colours + 1, colour);
  }
  pixels.resize(std::size_t{picture_side} * picture_side);
  return pixels;
}

// The mean of the pixels within `reach` of a point, each weighted by its nearness and its opacity.
Colour sample(const std::vector<Colour>& pixels, Point at, float reach) {
  const auto first = [&](float centre) { return std::max(static_cast<int>(centre - reach), 0); };
  const auto last = [&](float centre) {
    return std::min(static_cast<int>(centre + reach), picture_side - 1);
  };
  const auto nearness = [&](int index, float centre) {
    return std::max(reach - std::abs(static_cast<float>(index) + 0.5F - centre), 0.0F);
  };
  float red = 0;
  float green = 0;
  float blue = 0;
  float alpha = 0;
  float total = 0;
  for (int y = first(at.y); y <= last(at.y); ++y) {
    for (int x = first(at.x); x <= last(at.x); ++x) {
      const Colour pixel = pixels[y * picture_side + x];
      const float weight = nearness(x, at.x) * nearness(y, at.y);
      const float ink = weight * static_cast<float>(pixel.alpha);
      red += ink * static_cast<float>(pixel.red);
      green += ink * static_cast<float>(pixel.green);
      blue += ink * static_cast<float>(pixel.blue);
      alpha += ink;
      total += weight;
    }
  }
  const auto ratio = [](float part, float whole) {
    return static_cast<std::uint8_t>(whole > 0 ? std::lround(part / whole) : 0);
  };
  return {ratio(red, alpha), ratio(green, alpha), ratio(blue, alpha), ratio(alpha, total)};
}

}  // namespace

EmojiPictures::EmojiPictures(const FontFile& file) {
  std::string_view rest(static_cast<const char*>(file.bytes), file.size);
  while (!rest.empty()) {
    const std::size_t name_length = take_byte(rest);
    numbers_[to_code_points(take_bytes(rest, name_length))] = static_cast<int>(pictures_.size());
    const std::string_view palette = take_bytes(rest, 4 * palette_colours);
    const std::size_t low = take_byte(rest);
    const std::size_t high = take_byte(rest);
    pictures_.push_back({palette, take_bytes(rest, high * 256 + low)});
  }
}

std::optional<int> EmojiPictures::find(std::u32string character) const {
  const std::u32string first = character.substr(0, 1);
  std::erase_if(character, [](char32_t point) {
    return point == U'\uFE0F' || (point >= U'\U0001F3FB' && point <= U'\U0001F3FF');
  });
  auto found = numbers_.find(character);
  if (found == numbers_.end()) found = numbers_.find(first);
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Colour> EmojiPictures::draw(int number, int side) const {
  const Picture& picture = pictures_.at(number);
  const std::vector<Colour> pixels = unpack(picture.palette, picture.runs);
  const float step = picture_side / static_cast<float>(side);
  std::vector<Colour> scaled;
  scaled.reserve(static_cast<std::size_t>(side) * side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Point centre = (point_at(x, y) + Point{0.5F, 0.5F}) * step;
      scaled.push_back(sample(pixels, centre, std::max(step * 0.75F, 1.0F)));
    }
  }
  return scaled;
}

const EmojiPictures* emoji_pictures() {
  const std::optional<FontFile> file = fallback_font(Fallback::emoji);
  if (!file) return nullptr;
  static const EmojiPictures pictures(*file);
  return &pictures;
}

}  // namespace linefall::client
