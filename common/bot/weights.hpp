// The bot's two tempers in each geometry: building for large clears while it is safe, and digging
// when it is not. The numbers come from a search for the most attack and the fewest top-outs under
// steady garbage.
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

inline constexpr Weights pit_building_weights{
    .terrain = {.holes = -505,
                .holed_layers = -1690,
                .cover = -310,
                .side_edges = -35,
                .roof_edges = -740,
                .shaft_cells = -475,
                .deep_shaft_cells = -115,
                .abyss_cells = -500,
                .groove_cells = 25,
                .deep_groove_cells = -150,
                .ready_layers = 575,
                .surplus_layers = -1500,
                .peak = 440},
    .landing_layer = -235,
    .attack_row = 1990,
    .cheap_line = -1990,
};

inline constexpr Weights pit_digging_weights{
    .terrain = {.holes = -760,
                .holed_layers = -1510,
                .cover = -250,
                .side_edges = -50,
                .roof_edges = -530,
                .shaft_cells = -295,
                .deep_shaft_cells = -65,
                .abyss_cells = -335,
                .groove_cells = -5,
                .deep_groove_cells = -195,
                .ready_layers = 60,
                .surplus_layers = -1000,
                .peak = 295},
    .landing_layer = -605,
    .attack_row = 545,
};

}  // namespace linefall
