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

// A forged input of the first round and epoch, with hard drops on its one tick.
inline v1::ClientMessage drop_at(std::uint32_t tick, std::uint32_t next_tick, int drops = 1) {
  v1::ClientMessage message;
  v1::Input& input = *message.mutable_input();
  input.set_round_id(1);
  input.set_epoch(1);
  input.set_next_tick(next_tick);
  v1::Input::Tick& stamped = *input.add_ticks();
  stamped.set_tick(tick);
  for (int count = 0; count < drops; ++count) stamped.add_actions(v1::ACTION_HARD_DROP);
  return message;
}

// Tops out within a few seconds, by dropping a piece on every tenth tick from `first`.
inline client::Driver stacking_up(Tick first = 0) {
  return [first](const Board& board) {
    return board.tick() >= first && (board.tick() - first) % 10 == 0 ? Actions{Action::hard_drop}
                                                                     : Actions{};
  };
}

}  // namespace linefall::sim
