#include "client/sound/cue_detection.hpp"

#include <gmock/gmock.h>

#include "common/rules/stack_text.hpp"

namespace linefall::client::sound {
namespace {

using ::testing::IsEmpty;
using CueList = std::vector<Cue>;

// A duel in which seat 0 is a real board, with T, I and O pieces to come.
class CueDetection : public ::testing::Test {
 protected:
  CueDetection() { start_with({}); }

  void start_with(const std::vector<std::string>& rows) {
    board_.emplace(Rules{}, BoardState{.stack = stack_from_text(rows),
                                       .queue = {Shape::t, Shape::i, Shape::o, Shape::t}});
    now_ = {.round = RoundView{.match_id = "duel", .own_seat = 0}};
    round().seats.resize(2);
    after({});
  }

  RoundView& round() { return *now_.round; }
  SeatView& seat(int index) { return round().seats[index]; }

  // Since the last call.
  CueList new_cues() { return cues_between(std::exchange(before_, now_), now_); }

  CueList after(const Actions& actions) {
    Events events;
    board_->step(actions, events);
    seat(0).board = view_of(*board_);
    return new_cues();
  }

  CueList after_notable_lock(int index, const Placed& lock) {
    seat(index).notable_lock = {++seat(index).tick, lock};
    ++seat(index).board.tally.pieces;
    return new_cues();
  }

  CueList at_tick(Tick tick) {
    round().tick = tick;
    return new_cues();
  }

  CueList after_win_by(int winner) {
    round().result.reset();
    new_cues();
    round().result.emplace().add_winner_seats(winner);
    return new_cues();
  }

  std::optional<Board> board_;
  Moment before_;
  Moment now_;
};

TEST_F(CueDetection, ARoundThatStartsAgainIsHeardAsACountdownAlone) {
  after({Action::hard_drop});
  at_tick(600);
  seat(0).board = seat(1).board;
  EXPECT_EQ(at_tick(-1), CueList{{Sound::countdown}});
}

TEST_F(CueDetection, TellsShiftsFromTurnsAndIgnoresFalling) {
  EXPECT_EQ(after({Action::left}), CueList{{Sound::shift}});
  EXPECT_EQ(after({Action::cw}), CueList{{Sound::turn}});
  EXPECT_THAT(after({Action::soft_drop}), IsEmpty());
  EXPECT_EQ(after({Action::right_wall, Action::soft_drop}), CueList{{Sound::shift}});
  EXPECT_THAT(after({Action::right}), IsEmpty());
}

TEST_F(CueDetection, ARefusedTurnSoundsOnce) {
  seat(0).refused_turn = 5;
  EXPECT_EQ(new_cues(), CueList{{Sound::refused_turn}});
  EXPECT_THAT(new_cues(), IsEmpty());
}

TEST_F(CueDetection, AHoldIsNeitherAShiftNorATurn) {
  EXPECT_EQ(after({Action::hold}), CueList{{Sound::hold}});
  EXPECT_THAT(after({Action::hold}), IsEmpty());
}

TEST_F(CueDetection, APieceThatWasAlreadyDownLocksMoreSoftly) {
  after({Action::sonic_drop});
  EXPECT_EQ(after({Action::hard_drop}), CueList{{Sound::lock}});
  start_with({});
  EXPECT_EQ(after({Action::hard_drop}), CueList{{Sound::hard_drop}});
}

TEST_F(CueDetection, AClearSoundsWithAllThatItEarned) {
  EXPECT_EQ(after_notable_lock(0, {.lines = 1, .streaks = {.combo = 0}}),
            (CueList{{Sound::hard_drop}, {Sound::clear, 1}}));
  EXPECT_EQ(
      after_notable_lock(0, {.lines = 2, .spin = Spin::full, .perfect = true, .streaks = {3, 1}}),
      (CueList{{Sound::hard_drop},
               {Sound::clear, 2},
               {Sound::spin},
               {Sound::combo, 3},
               {Sound::back_to_back},
               {Sound::perfect_clear}}));
  EXPECT_THAT(new_cues(), IsEmpty());
}

TEST_F(CueDetection, ASpinWithNoRowsIsNoBackToBack) {
  EXPECT_EQ(after_notable_lock(0, {.spin = Spin::full, .streaks = {.b2b = 2}}),
            (CueList{{Sound::hard_drop}, {Sound::spin}}));
}

TEST_F(CueDetection, GarbageSoundsAsItComesAndAsItRises) {
  board_->receive({.rows = 2});
  EXPECT_EQ(after({}), CueList{{Sound::attack_coming}});
  EXPECT_EQ(after({Action::hard_drop}), (CueList{{Sound::hard_drop}, {Sound::garbage_rising}}));
}

TEST_F(CueDetection, WarnsOnceAsTheStackNearsTheTop) {
  start_with(std::vector<std::string>(15, "GGGGGGGGG."));
  EXPECT_EQ(after({Action::hard_drop}), (CueList{{Sound::hard_drop}, {Sound::danger}}));
  EXPECT_THAT(after({}), IsEmpty());
}

TEST_F(CueDetection, ToppingOutSoundsButReachingTheGoalDoesNot) {
  seat(0).board.ending = {.reason = EndReason::block_out};
  EXPECT_EQ(new_cues(), CueList{{Sound::top_out}});
  start_with({});
  seat(0).board.ending = {.reason = EndReason::finished};
  EXPECT_THAT(new_cues(), IsEmpty());
}

TEST_F(CueDetection, CountsEachSecondDownToGo) {
  ++round().number;
  EXPECT_EQ(at_tick(-180), CueList{{Sound::countdown}});
  EXPECT_THAT(at_tick(-121), IsEmpty());
  EXPECT_EQ(at_tick(-120), CueList{{Sound::countdown}});
  EXPECT_EQ(at_tick(-60), CueList{{Sound::countdown}});
  EXPECT_EQ(at_tick(0), CueList{{Sound::go}});
  EXPECT_THAT(at_tick(1), IsEmpty());
}

TEST_F(CueDetection, ARoundThatIsJoinedUnderWayPlaysNoPastEvents) {
  round().match_id = "another";
  round().seats.resize(99);
  round().own_seat = 98;
  seat(98).board.tally = {.pieces = 50, .received = 8};
  EXPECT_THAT(at_tick(3000), IsEmpty());
}

TEST_F(CueDetection, APlayerHearsOfOthersOnlyWhenTheyKnockOneOut) {
  seat(1).standing.set_out(true);
  EXPECT_THAT(after_notable_lock(1, {.lines = 4}), IsEmpty());
  seat(0).standing.set_knockouts(1);
  EXPECT_EQ(new_cues(), CueList{{Sound::knockout}});
}

TEST_F(CueDetection, ARoundIsWonLostOrStoppedInSilence) {
  EXPECT_EQ(after_win_by(0), CueList{{Sound::win}});
  EXPECT_THAT(new_cues(), IsEmpty());
  EXPECT_EQ(after_win_by(1), CueList{{Sound::lose}});
  start_with({});
  round().result.emplace().set_aborted(true);
  EXPECT_THAT(new_cues(), IsEmpty());
}

TEST_F(CueDetection, ASpectatorHearsOnlyTheLargeEvents) {
  round().own_seat.reset();
  EXPECT_THAT(after({Action::left, Action::hard_drop}), IsEmpty());
  EXPECT_THAT(after_notable_lock(1, {.lines = 2}), IsEmpty());
  EXPECT_EQ(after_notable_lock(1, {.lines = 4}), (CueList{{Sound::clear, 4}}));
  seat(0).standing.set_out(true);
  seat(1).standing.set_out(true);
  EXPECT_EQ(new_cues(), CueList{{Sound::knockout}});
  EXPECT_EQ(after_win_by(1), CueList{{Sound::win}});
}

TEST_F(CueDetection, ChatSoundsOutsideARoundButNotAsItIsForgotten) {
  now_ = {.chat_received_at = Time{5}};
  EXPECT_EQ(new_cues(), CueList{{Sound::chat}});
  now_.chat_received_at.reset();
  EXPECT_THAT(new_cues(), IsEmpty());
}

TEST_F(CueDetection, ANewVolumeIsTriedOut) {
  now_.volume = 40;
  EXPECT_THAT(new_cues(), ::testing::SizeIs(1));
}

}  // namespace
}  // namespace linefall::client::sound
