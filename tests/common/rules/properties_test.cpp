// What holds for every game, checked over seeded random play under random rules.
#include <gtest/gtest.h>

#include <bit>

#include "common/bot/split_mix.hpp"
#include "common/rules/board_hash.hpp"
#include "common/rules/presets.hpp"
#include "tests/common/rules/bags.hpp"
#include "tests/support/allocations.hpp"

namespace linefall {
namespace {

constexpr int random_games = 400;

Rules random_rules(SplitMix64& random) {
  constexpr std::array flat_presets{"standard", "league", "royale", "classic"};
  constexpr std::array gravities{0, 1200, 45'000, max_gravity};
  Rules rules = preset_named(flat_presets[random.roll(flat_presets.size())]).rules;
  rules.gravity = gravities[random.roll(gravities.size())];
  rules.flash_ticks = random.roll(3);
  rules.entry_ticks = random.roll(2);
  rules.lock_ticks = 1 + random.roll(3) * 4;
  rules.piece_ticks = 30;
  rules.garbage_cap = 1 + random.roll(max_garbage_cap);
  rules.gravity_ramp_seconds = 0;
  rules.attack_ramp_seconds = 0;
  rules.attack_ramp = 500;
  return rules;
}

// Random play would seldom clear a row of an empty well, so it starts over a shaft.
Board random_board(SplitMix64& random) {
  Stack stack;
  const int shaft_width = 2 + random.roll(3);
  for (int y = random.roll(14); y >= 0; --y) {
    for (int x = 0; x < stack.well().width; ++x) {
      if (x < 3 || x >= 3 + shaft_width) stack.paint(cell_at(x, y), Paint::garbage);
    }
  }
  return {random_rules(random), {.stack = stack}};
}

class RandomGame {
 public:
  explicit RandomGame(int seed) : dice_(seed), bags_(seed), board_(random_board(dice_)) {}

  // Returns false once the game is over.
  bool next_tick() {
    if (board_.is_over()) return false;
    bags_.top_up(board_);
    if (dice_.roll(25) == 0) {
      const Garbage garbage{1 + dice_.roll(5), dice_.roll(10), board_.tick() + dice_.roll(30)};
      rows_sent_in_ += garbage.rows;
      board_.receive(garbage);
    }
    actions_.clear();
    const int count = dice_.roll(10) == 0 ? max_actions_per_tick : dice_.roll(3);
    while (actions_.size() < count) {
      actions_.push_back(static_cast<Action>(1 + dice_.roll(static_cast<int>(last_action))));
    }
    before_ = board_;
    board_.step(actions_, events_);
    return true;
  }

  const Board& before() const { return before_; }
  const BoardState& state() const { return board_.state(); }
  const Actions& actions() const { return actions_; }
  const Events& events() const { return events_; }
  int rows_sent_in() const { return rows_sent_in_; }

 private:
  SplitMix64 dice_;
  Bags bags_;
  Board board_;
  Board before_ = board_;
  Actions actions_;
  Events events_;
  int rows_sent_in_ = 0;
};

template <typename Check>
void after_every_tick(Check check) {
  for (int seed = 0; seed < random_games && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    for (RandomGame game(seed); !testing::Test::HasFailure() && game.next_tick();) check(game);
  }
}

// The cells that the counters do not explain, which are those that the game started with.
int unexplained_cells(const BoardState& state) {
  int cells = 0;
  for (int y = 0; y < max_layers; ++y) cells += std::popcount(state.stack.filled(y));
  const Counters& counters = state.counters;
  const int rows_gone = counters.lines - std::popcount(state.flashing);
  return cells - 4 * counters.pieces - 9 * counters.received + 10 * rows_gone;
}

TEST(AnyGame, ConservesCells) {
  int lines = 0;
  after_every_tick([&](const RandomGame& game) {
    EXPECT_EQ(unexplained_cells(game.state()), unexplained_cells(game.before().state()));
    lines += game.state().counters.lines - game.before().state().counters.lines;
  });
  EXPECT_GT(lines, 100) << "the games must clear rows to show anything";
}

TEST(AnyGame, AccountsForEveryGarbageRow) {
  bool any_cancelled = false;
  after_every_tick([&](const RandomGame& game) {
    const Counters& counters = game.state().counters;
    const int cancelled = counters.attack - counters.sent;
    EXPECT_EQ(game.rows_sent_in(), cancelled + counters.received + game.state().incoming.rows());
    any_cancelled = any_cancelled || cancelled > 0;
  });
  EXPECT_TRUE(any_cancelled);
}

TEST(AnyGame, KeepsItsPieceWholeAndOutOfTheStack) {
  after_every_tick([](const RandomGame& game) {
    if (game.state().phase != Phase::falling) return;
    EXPECT_TRUE(is_well_formed(game.state().falling.piece));
    EXPECT_TRUE(game.state().stack.fits(game.state().falling.piece.cells));
  });
}

TEST(AnyGame, RunsTheSameInPartsAndFromItsSavedState) {
  after_every_tick([](const RandomGame& game) {
    Board restored(game.before().rules(), game.before().state());
    Events events;
    restored.begin_tick(events);
    for (const Action action : game.actions()) restored.act(action, events);
    restored.end_tick(events);
    EXPECT_EQ(restored.state(), game.state());
    EXPECT_EQ(events.size(), game.events().size());
  });
}

TEST(AnyGame, ChangesExactlyWhenAnActionSaysItDid) {
  after_every_tick([](const RandomGame& game) {
    Board board = game.before();
    Events events;
    board.begin_tick(events);
    for (const Action action : game.actions()) {
      const BoardState before = board.state();
      const bool did_something = board.act(action, events);
      EXPECT_EQ(did_something, board.state() != before) << name_of(action);
    }
  });
}

TEST(AnyGame, HasRoomForTheEventsOfATick) {
  int most = 0;
  after_every_tick([&](const RandomGame& game) { most = std::max(most, game.events().size()); });
  EXPECT_GE(most, 8) << "the games must have busy ticks to show anything";
  EXPECT_LT(most, Events::capacity());
}

TEST(AnyGame, AllocatesNothingInAStep) {
  const std::int64_t at_first = test::allocations_so_far();
  after_every_tick([](const RandomGame& game) {
    const std::int64_t before = test::allocations_so_far();
    Board board = game.before();
    Events events;
    board.step(game.actions(), events);
    EXPECT_EQ(test::allocations_so_far(), before);
  });
  EXPECT_GT(test::allocations_so_far(), at_first) << "the bags allocate, and must be seen to";
}

// If this number changes, so did the rules or the protocol's hash: raise `rules_version` with it.
TEST(Signature, OfFixedGamesIsUnchanged) {
  std::uint64_t signature = 0;
  after_every_tick([&](const RandomGame& game) {
    const Counters& counters = game.state().counters;
    signature = SplitMix64(signature + state_hash(game.state())).next();
    signature = SplitMix64(signature + counters.score + counters.attack).next();
  });
  EXPECT_EQ(rules_version, 1);
  EXPECT_EQ(signature, 15418684958356124468U);
}

TEST(StateHash, LeavesOutPiecesNotYetInPlay) {
  Board board(Rules{});
  const std::uint32_t before = state_hash(board.state());
  board.deal(Shape::z);
  EXPECT_EQ(state_hash(board.state()), before);
}

TEST(PictureHash, IgnoresWaitingGarbageWhichTheStateHashCovers) {
  const Board calm(Rules{});
  Board threatened = calm;
  threatened.receive({.rows = 1});
  EXPECT_EQ(picture_hash(threatened.state()), picture_hash(calm.state()));
  EXPECT_NE(state_hash(threatened.state()), state_hash(calm.state()));
}

}  // namespace
}  // namespace linefall
