// The bot's two tempers: building for four-row clears while it is safe, and digging when it is not.
#pragma once

#include "common/bot/evaluation.hpp"

namespace linefall {

inline constexpr Weights building_weights{.terrain = {.holes = -400,
                                                      .holed_layers = -1200,
                                                      .cover = -60,
                                                      .side_edges = -120,
                                                      .roof_edges = -400,
                                                      .shaft_cells = -50,
                                                      .deep_shaft_cells = -150,
                                                      .abyss_cells = -200,
                                                      .ready_layers = 100,
                                                      .peak = 0},
                                          .landing_layer = -100,
                                          .attack_row = 300,
                                          .cheap_line = -500,
                                          .b2b_alive = 200,
                                          .bar_held = 200};

inline constexpr Weights digging_weights{.terrain = {.holes = -300,
                                                     .holed_layers = -1000,
                                                     .cover = -80,
                                                     .side_edges = -150,
                                                     .roof_edges = -500,
                                                     .shaft_cells = -100,
                                                     .deep_shaft_cells = -200,
                                                     .abyss_cells = -200,
                                                     .ready_layers = 50,
                                                     .peak = -30},
                                         .landing_layer = -250,
                                         .attack_row = 200,
                                         .cheap_line = 50,
                                         .b2b_alive = 50,
                                         .bar_held = 100};

}  // namespace linefall
