// Checks what clients ask for, and gives it the types that rooms use. All throw Refusal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/bot/bot_controller.hpp"
#include "common/rules/presets.hpp"
#include "linefall/v1/client.pb.h"
#include "server/base/policy.hpp"

namespace linefall::server {

struct Setup {
  Preset preset;
  bool has_custom_rules = false;
  v1::Format format = v1::FORMAT_FREE_FOR_ALL;
  int first_to = 1;
  int seats = 0;
  int min_players = 0;
  bool unlisted = false;
  std::chrono::seconds spectator_delay{};
  bool is_rated = false;
  std::optional<BoardState> position;
  bool quick_play = false;
  bool keys_only = false;

  v1::RoomSetup to_wire() const;
};

Setup checked_setup(const v1::RoomSetup& request, const Policy& policy);
BotSettings checked_bot(const v1::AddBot& request);
bool wants_to_play(v1::Role role);

int checked_number(std::uint32_t number, int min, int max, const Message& what);
std::string checked_text(std::string_view text, int max_characters, const Message& what);
std::string checked_room_name(std::string_view name);
// Empty stays empty.
std::string checked_password(std::string_view password);

}  // namespace linefall::server
