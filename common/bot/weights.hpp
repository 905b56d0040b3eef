// The bot's two tempers: building for four-row clears while it is safe, and digging when it is not.
// The numbers come from a search for the most attack and the fewest top-outs under steady garbage.
#pragma once

#include "common/bot/evaluation.hpp"

namespace linefall {

inline constexpr Weights building_weights{
    .terrain = {.holes = -345,
                .holed_layers = -1200,
                .cover = -395,
                .side_edges = -155,
                .roof_edges = -1355,
                .shaft_cells = -190,
                .deep_shaft_cells = -230,
                .abyss_cells = -90,
                .ready_layers = 250,
                .peak = 95},
    .landing_layer = -60,
    .attack_row = 965,
    .cheap_line = -955,
    .b2b_alive = 105,
    .bar_held = 380,
};

inline constexpr Weights digging_weights{
    .terrain = {.holes = -595,
                .holed_layers = -1000,
                .cover = -150,
                .side_edges = -90,
                .roof_edges = -390,
                .shaft_cells = -230,
                .deep_shaft_cells = -95,
                .abyss_cells = -150,
                .ready_layers = 15,
                .peak = 20},
    .landing_layer = -160,
    .attack_row = 760,
    .cheap_line = -40,
    .b2b_alive = -100,
    .bar_held = 240,
};

}  // namespace linefall
