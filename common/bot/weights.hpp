// The bot's two tempers: building for four-row clears while it is safe, and digging when it is not.
// The numbers come from a search for the most attack and the fewest top-outs under steady garbage.
#pragma once

#include "common/bot/evaluation.hpp"

namespace linefall {

inline constexpr Weights building_weights{
    .terrain = {.holes = -165,
                .holed_layers = -1200,
                .cover = -260,
                .side_edges = -130,
                .roof_edges = -830,
                .shaft_cells = -85,
                .deep_shaft_cells = -155,
                .abyss_cells = -240,
                .ready_layers = 210,
                .peak = 50},
    .landing_layer = -60,
    .attack_row = 680,
    .cheap_line = -910,
    .b2b_alive = 195,
    .bar_held = 445,
};

inline constexpr Weights digging_weights{
    .terrain = {.holes = -430,
                .holed_layers = -1000,
                .cover = -135,
                .side_edges = -115,
                .roof_edges = -495,
                .shaft_cells = -225,
                .deep_shaft_cells = -205,
                .abyss_cells = -385,
                .ready_layers = 170,
                .peak = -95},
    .landing_layer = -105,
    .attack_row = 290,
    .cheap_line = 75,
    .b2b_alive = 20,
    .bar_held = 440,
};

}  // namespace linefall
