// A command's output: results go to one stream, and status messages to the other.
#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/links/link.hpp"
#include "client/core/session/session.hpp"
#include "client/net/server_link.hpp"

namespace linefall::client {

// Piped text gets a picture of the boards this often.
inline constexpr Tick ticks_between_pictures = 5 * ticks_per_second;

class Console {
 public:
  enum class Style : std::uint8_t { terminal, piped, json };

  Console(std::ostream& results, std::ostream& messages, Style style)
      : results_(results), messages_(messages), style_(style) {}
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { end_picture(); }

  void print_message(std::string_view text);
  // A status message that also stays in a terminal's picture for a while.
  void show_chat(const std::string& line);
  // Call it as often as the round may have changed.
  void show_round(const RoundView& round);
  void show_final_boards(const RoundView& round);
  void show_result(const MatchFinished& match, const LinkStatus& link);
  void show_rooms(const v1::RoomList& list);
  void show_presets(const v1::Welcome& welcome);
  void show_settings();
  void show_invitation(const Link& link);
  void show_identity(const std::string& identity);

 private:
  // Moves the cursor below a picture that is being redrawn, so that the picture stays.
  void end_picture();
  void draw(const RoundView& round);
  void print(const std::string& text);

  std::ostream& results_;
  std::ostream& messages_;
  Style style_;
  std::vector<std::string> picture_;  // What the terminal shows, while it is being redrawn.
  Tick pictured_tick_ = 0;
  std::string chat_;  // Takes the status line's place, so that the picture grows no taller.
  Tick chat_tick_ = 0;
};

}  // namespace linefall::client
