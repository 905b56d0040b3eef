// The words that JSON uses for the rules' enums, in the order of their values.
#pragma once

#include <array>
#include <string_view>

namespace linefall {

inline constexpr auto spin_words = std::to_array<std::string_view>({"none", "mini", "full"});
inline constexpr auto orientation_words =
    std::to_array<std::string_view>({"north", "east", "south", "west"});

// The protocol numbers these two from 1.
inline constexpr auto phase_words =
    std::to_array<std::string_view>({"", "falling", "flashing", "entry", "over"});
inline constexpr auto end_reason_words = std::to_array<std::string_view>(
    {"", "block_out", "lock_out", "push_out", "finished", "forfeit"});

}  // namespace linefall
