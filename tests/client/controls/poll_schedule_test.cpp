// The same key times must give the same actions, however they fall across polls.
#include <gmock/gmock.h>

#include <array>
#include <random>
#include <set>

#include "common/rules/board_hash.hpp"
#include "common/rules/stack_text.hpp"
#include "tests/client/controls/polled_board.hpp"

namespace linefall::client {
namespace {

using namespace std::chrono_literals;

struct KeyEvent {
  enum class Kind : std::uint8_t { press, release, focus_lost };

  Time at{};
  Key key{};
  Kind kind = Kind::press;
};

// Polls come at random gaps in this range.
struct PollSchedule {
  Time shortest{};
  Time longest{};
  // The board is run up to each poll beforehand, as a match's network thread may do.
  bool board_runs_ahead = false;
};

constexpr std::array<PollSchedule, 7> poll_schedules{{{1ms, 1ms},
                                                      {100us, 3ms},
                                                      {4ms, 4ms},
                                                      {16'667us, 16'667us},
                                                      {1ms, 40ms},
                                                      {30ms, 120ms},
                                                      {max_catch_up, max_catch_up}}};

// The standard's distributions differ between libraries, and a seed must repeat anywhere.
Time time_between(Time least, Time most, std::mt19937& random) {
  return least + Time{random()} % (most - least + 1us);
}

template <typename Value>
Value any_one_of(const std::vector<Value>& values, std::mt19937& random) {
  return values[random() % values.size()];
}

PolledBoard played(PolledBoard game, const std::vector<KeyEvent>& events, Time end,
                   const PollSchedule& schedule, unsigned seed) {
  std::mt19937 random(seed);
  auto event = events.begin();
  for (Time now{}; now < end;) {
    now = std::min(end, now + time_between(schedule.shortest, schedule.longest, random));
    if (schedule.board_runs_ahead) game.advance(now);
    for (; event != events.end() && event->at <= now; ++event) {
      switch (event->kind) {
        case KeyEvent::Kind::press: game.press(event->key, event->at); break;
        case KeyEvent::Kind::release: game.release(event->key, event->at); break;
        case KeyEvent::Kind::focus_lost: game.lose_focus(event->at); break;
      }
    }
    game.poll(now);
  }
  return game;
}

std::vector<KeyEvent> random_keys(bool is_pit, Time length, std::mt19937& random) {
  using enum Key;
  const std::vector<Key> keys =
      is_pit ? std::vector{left, right, up, down, x, x, space, a, w, q, c}
             : std::vector{left, left, right, right, down, down, space, x, z, c};
  std::vector<KeyEvent> events;
  std::set<Key> held;
  // One gap in four is zero, so that keys also share a time.
  for (Time at = 1ms; at < length; at += std::max(time_between(-30ms, 90ms, random), Time{})) {
    const Key key = any_one_of(keys, random);
    if (random() % 100 == 0) {
      held.clear();
      events.push_back({at, key, KeyEvent::Kind::focus_lost});
    } else if (held.insert(key).second) {
      events.push_back({at, key, KeyEvent::Kind::press});
    } else {
      held.erase(key);
      events.push_back({at, key, KeyEvent::Kind::release});
    }
  }
  return events;
}

// The floor has gaps to fall into, and rows that are soon full.
Board random_board(bool is_pit, std::mt19937& random) {
  const Rules rules{.entry_ticks = any_one_of<Tick>({0, 0, 6}, random),
                    .gravity = any_one_of<Thousandths>({0, 1200, 20'000, max_gravity}, random),
                    .lock_ticks = any_one_of<Tick>({5, 30}, random),
                    .pieces = is_pit ? PieceSet::flat : PieceSet::tetrominoes,
                    .width = 5,
                    .depth = 3};
  const std::vector<std::string> flat{"GG.....GGG", "GGGGGGG..G", "GGG....GGG"};
  const std::vector<std::string> pit{"#..../#..../##..#", "#####/###.#/#####"};
  return {rules, {.stack = stack_from_text(is_pit ? pit : flat, rules.well())}};
}

PolledBoard random_game(bool is_pit, Time shift_interval, Time soft_drop_interval,
                        std::mt19937& random) {
  const Handling handling{.shift_delay = time_between(10ms, 150ms, random),
                          .shift_interval = shift_interval,
                          .soft_drop_interval = soft_drop_interval,
                          .delay_cut = any_one_of<Time>({0ms, 0ms, 17ms}, random),
                          .opposite_keys = any_one_of<OppositeKeys>(
                              {OppositeKeys::last_wins, OppositeKeys::cancel}, random),
                          .buffers_keys = random() % 4 != 0};
  const Board board = random_board(is_pit, random);
  const auto in_play = shapes_in_play(board.rules());
  const std::vector<Shape> choices(in_play.begin(), in_play.end());
  std::vector<Shape> shapes(40);
  for (Shape& shape : shapes) shape = any_one_of(choices, random);
  return {handling, board, shapes};
}

TEST(PollSchedule, NeverChangesTheActionsOrTheBoard) {
  constexpr Time end = 2s;
  constexpr std::array<Time, 3> intervals{0ms, 2ms, 25ms};
  int pieces = 0;
  int lines = 0;
  // Every 18 seeds cover each pair of intervals, in both kinds of well.
  for (unsigned seed = 0; seed < 180; ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    std::mt19937 random(seed);
    const bool is_pit = seed % 2 == 1;
    const PolledBoard start =
        random_game(is_pit, intervals[seed / 2 % 3], intervals[seed / 6 % 3], random);
    const std::vector<KeyEvent> keys = random_keys(is_pit, end, random);
    const PolledBoard expected = played(start, keys, end, {500us, 500us}, seed);
    for (const PollSchedule& schedule : poll_schedules) {
      const PolledBoard game = played(start, keys, end, schedule, seed);
      ASSERT_EQ(game.actions(), expected.actions()) << schedule.longest.count();
      ASSERT_EQ(state_hash(game.board().state()), state_hash(expected.board().state()));
    }
    pieces += expected.board().state().counters.pieces;
    lines += expected.board().state().counters.lines;
  }
  EXPECT_GT(pieces, 300) << "the games must reach locks";
  EXPECT_GT(lines, 5) << "the games must reach flashes";
}

void expect_under_every_schedule(const PolledBoard& start, const std::vector<KeyEvent>& keys,
                                 Cell corner) {
  for (PollSchedule schedule : poll_schedules) {
    for (unsigned seed = 0; seed < 10; ++seed) {
      schedule.board_runs_ahead = seed % 2 == 1;
      const Cells cells = view_of(played(start, keys, 400ms, schedule, seed).board()).piece.cells;
      EXPECT_EQ(std::ranges::count(cells, corner), 1)
          << "seed " << seed << ", gaps up to " << schedule.longest.count();
    }
  }
}

TEST(PollSchedule, AnInstantSoftDropFindsTheGapUnderAFastShift) {
  const PolledBoard start({.shift_interval = 5ms, .soft_drop_interval = 0ms},
                          Board({}, {.stack = stack_from_text({"GGGGGGG..G"})}), {Shape::o});
  expect_under_every_schedule(start, {{10ms, Key::down}, {50ms, Key::right}}, cell_at(7, 0));
  // The repeats before a release are played only at the poll after it.
  expect_under_every_schedule(
      start, {{10ms, Key::down}, {50ms, Key::right}, {215ms, Key::right, KeyEvent::Kind::release}},
      cell_at(7, 0));
}

TEST(PollSchedule, AnInstantShiftFindsTheNotchBesideAFastSoftDrop) {
  std::vector<std::string> rows(Well{}.height + 2, "GG........");
  rows.insert(rows.end(), {"..........", "..........", "GG........"});
  const PolledBoard start({.shift_delay = 10ms, .shift_interval = 0ms, .soft_drop_interval = 1ms},
                          Board({}, {.stack = stack_from_text(rows)}), {Shape::o});
  expect_under_every_schedule(start, {{10ms, Key::left}, {50ms, Key::down}}, cell_at(0, 1));
}

}  // namespace
}  // namespace linefall::client
