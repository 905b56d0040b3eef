// Whether a match in a rated room is rated: it is a duel between two keys, with no handicap.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace linefall {

inline constexpr int no_handicap_percent = 100;

struct RatedSeat {
  std::string_view identity;  // Empty for a guest or a bot.
  bool is_bot = false;
  int attack_percent = no_handicap_percent;
};

struct Unrated {
  enum class Reason : std::uint8_t { not_a_duel, bot, guest, handicap, same_key };
  Reason reason{};
  int seat = 0;  // Of the bot, the guest or the handicap.
};

// Nothing if the match is rated.
constexpr std::optional<Unrated> why_unrated(std::span<const RatedSeat> seats) {
  using enum Unrated::Reason;
  if (seats.size() != 2) return Unrated{not_a_duel};
  for (const int seat : {0, 1}) {
    if (seats[seat].is_bot) return Unrated{bot, seat};
    if (seats[seat].identity.empty()) return Unrated{guest, seat};
    if (seats[seat].attack_percent != no_handicap_percent) return Unrated{handicap, seat};
  }
  if (seats[0].identity == seats[1].identity) return Unrated{same_key};
  return std::nullopt;
}

}  // namespace linefall
