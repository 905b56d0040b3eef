// Results and room lists, for a person to read.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client/core/round_view.hpp"
#include "linefall/v1/server.pb.h"

namespace linefall::client {

struct PlayerResult {
  std::string name;
  std::uint32_t place = 0;  // In the match; the rest is of its last round.
  std::uint32_t pieces = 0;
  std::uint32_t lines = 0;
  std::uint32_t sent = 0;
  std::uint32_t received = 0;
  Stack stack;
};

// These take a match's last round, with its result. Names come in the order of the seats.
std::vector<PlayerResult> player_results(const RoundView& round);
std::vector<std::string> winner_names(const RoundView& round);
std::string match_summary(const RoundView& round);

std::string format_word(v1::Format format);
std::string room_table(const v1::RoomList& list);

}  // namespace linefall::client
