// The fixture of most simulated tests: two players in a room, not yet ready.
#pragma once

#include <gmock/gmock.h>

#include "tests/sim/world.hpp"

namespace linefall::sim {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline constexpr v1::ErrorCode accepted = v1::ERROR_CODE_UNSPECIFIED;

struct Duel {
  explicit Duel(const v1::RoomSetup& setup = setup_for(2), LinkModel ann_link = {},
                LinkModel bob_link = {})
      : ann(world.player("ann", setup, ann_link)), bob(world.player("bob", setup, bob_link)) {}

  void start() { world.start({&ann, &bob}); }
  void start_as_bots() {
    ann.play_as_bot({5, 3 * one_whole});
    bob.play_as_bot({5, 3 * one_whole});
    start();
  }
  void finish() { world.finish({&ann, &bob}); }

  World world;
  SimClient& ann;
  SimClient& bob;
};

// For a test that runs once in the flat game and once in a pit.
class InEitherGeometry : public testing::TestWithParam<std::string> {
 protected:
  static v1::RoomSetup table_for(int players, const Settings& settings = {}) {
    return setup_for(players, settings, GetParam());
  }
};

inline auto both_geometries() { return testing::Values("standard", "pit-flat"); }

// Tops out within a few seconds, by dropping a piece on every tenth tick from `first`.
inline client::Driver stacking_up(Tick first = 0) {
  return [first](const Board& board) {
    return board.tick() >= first && (board.tick() - first) % 10 == 0 ? Actions{Action::hard_drop}
                                                                     : Actions{};
  };
}

}  // namespace linefall::sim
