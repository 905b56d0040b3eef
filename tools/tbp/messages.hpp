// The Tetris Bot Protocol's messages, each a line of JSON without its line break.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tools/tbp/position.hpp"

namespace linefall::tbp::messages {

inline constexpr int max_suggested_moves = 1000;  // Any more are not looked at.

std::string rules();
std::string start(const EnginePosition& position);
std::string new_piece(Shape shape);
std::string suggest();
std::string play(const EngineMove& move, Spin spin);
std::string stop();
std::string quit();

struct Message {
  // `other` is a message of a kind that we do not know, and `junk` a line that is no message.
  enum class Kind : std::uint8_t { info, ready, error, suggestion, other, junk };

  Kind kind = Kind::junk;
  // Safe to show: an info's name and version, an error's reason, junk, and a suggestion's first
  // move or what is malformed about it.
  std::string text;
  std::vector<EngineMove> moves;  // Those of a suggestion that are well formed.
  bool lists_no_moves = false;
  bool is_malformed = false;  // Its list of moves is, or the first of them.
};

Message read(std::string_view line);

}  // namespace linefall::tbp::messages
