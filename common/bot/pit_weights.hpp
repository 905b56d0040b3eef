// The evaluation weights for the pit. They come from a search for the most attack and the fewest
// top-outs under steady garbage.
#pragma once

#include "common/bot/pit_terrain.hpp"

namespace linefall {

struct PitWeights {
  Features terrain;
  int landing_layer = 0;
  int attack_row = 0;
  int cheap_line = 0;  // One that is cleared without a difficult clear.
};

// It builds for large clears while it is safe, and digs when it is not.
inline constexpr PitWeights pit_building_weights{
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

inline constexpr PitWeights pit_digging_weights{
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
