// The colour pictures of emoji, from the file that make_emoji.py writes.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/gfx/font_files.hpp"
#include "client/gfx/geometry.hpp"

namespace linefall::client {

class EmojiPictures {
 public:
  // The file must outlast this. Throws std::runtime_error if it is cut short.
  explicit EmojiPictures(const FontFile& file);

  // The number of the picture for one character. Skin tones are left out, and a sequence that has
  // no picture gets that of its first part.
  std::optional<int> find(std::u32string character) const;
  // A square of pixels, row by row.
  std::vector<Colour> draw(int number, int side) const;

 private:
  struct Picture {
    std::string_view palette;
    std::string_view runs;
  };

  std::map<std::u32string, int> numbers_;
  std::vector<Picture> pictures_;
};

// This program's. Null until their file has come. Any thread may call.
const EmojiPictures* emoji_pictures();

}  // namespace linefall::client
