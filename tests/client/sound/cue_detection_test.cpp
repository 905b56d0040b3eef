#include "client/sound/cue_detection.hpp"

#include <gmock/gmock.h>

#include "common/rules/stack_text.hpp"

namespace linefall::client::sound {
namespace {

using ::testing::IsEmpty;
using Heard = std::vector<Cue>;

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
  Heard heard() { return cues_between(std::exchange(before_, now_), now_); }

  Heard after(const Actions& actions) {
    Events events;
    board_->step(actions, events);
    seat(0).board = view_of(*board_);
    return heard();
  }

  Heard after_feat(int index, const Placed& lock) {
    seat(index).feat = {++seat(index).tick, lock};
    ++seat(index).board.tally.pieces;
    return heard();
  }

  Heard at_tick(Tick tick) {
    round().tick = tick;
    return heard();
  }

  Heard after_win_by(int winner) {
    round().result.reset();
    heard();
    round().result.emplace().add_winner_seats(winner);
    return heard();
  }

  std::optional<Board> board_;
  Moment before_;
  Moment now_;
};

TEST_F(CueDetection, ARoundThatStartsAgainIsHeardAsACountdownAlone) {
  after({Action::hard_drop});
  at_tick(600);
  seat(0).board = seat(1).board;
  EXPECT_EQ(at_tick(-1), Heard{{Sound::countdown}});
}

TEST_F(CueDetection, TellsShiftsFromTurnsAndIgnoresFalling) {
  EXPECT_EQ(after({Action::left}), Heard{{Sound::shift}});
  EXPECT_EQ(after({Action::cw}), Heard{{Sound::turn}});
  EXPECT_THAT(after({Action::soft_drop}), IsEmpty());
  EXPECT_EQ(after({Action::right_wall, Action::soft_drop}), Heard{{Sound::shift}});
  EXPECT_THAT(after({Action::right}), IsEmpty());
}

TEST_F(CueDetection, ARefusedTurnSoundsOnce) {
  seat(0).refused_turn = 5;
  EXPECT_EQ(heard(), Heard{{Sound::refused_turn}});
  EXPECT_THAT(heard(), IsEmpty());
}

TEST_F(CueDetection, AHoldIsNeitherAShiftNorATurn) {
  EXPECT_EQ(after({Action::hold}), Heard{{Sound::hold}});
  EXPECT_THAT(after({Action::hold}), IsEmpty());
}

TEST_F(CueDetection, APieceThatWasAlreadyDownLocksMoreSoftly) {
  after({Action::sonic_drop});
  EXPECT_EQ(after({Action::hard_drop}), Heard{{Sound::lock}});
  start_with({});
  EXPECT_EQ(after({Action::hard_drop}), Heard{{Sound::hard_drop}});
}

TEST_F(CueDetection, AClearSoundsWithAllThatItEarned) {
  EXPECT_EQ(after_feat(0, {.lines = 1, .streaks = {.combo = 0}}),
            (Heard{{Sound::hard_drop}, {Sound::clear, 1}}));
  EXPECT_EQ(after_feat(0, {.lines = 2, .spin = Spin::full, .perfect = true, .streaks = {3, 1}}),
            (Heard{{Sound::hard_drop},
                   {Sound::clear, 2},
                   {Sound::spin},
                   {Sound::combo, 3},
                   {Sound::back_to_back},
                   {Sound::perfect_clear}}));
  EXPECT_THAT(heard(), IsEmpty());
}

TEST_F(CueDetection, ASpinWithNoRowsIsNoBackToBack) {
  EXPECT_EQ(after_feat(0, {.spin = Spin::full, .streaks = {.b2b = 2}}),
            (Heard{{Sound::hard_drop}, {Sound::spin}}));
}

TEST_F(CueDetection, GarbageSoundsAsItComesAndAsItRises) {
  board_->receive({.rows = 2});
  EXPECT_EQ(after({}), Heard{{Sound::attack_coming}});
  EXPECT_EQ(after({Action::hard_drop}), (Heard{{Sound::hard_drop}, {Sound::garbage_rising}}));
}

TEST_F(CueDetection, WarnsOnceAsTheStackNearsTheTop) {
  start_with(std::vector<std::string>(15, "GGGGGGGGG."));
  EXPECT_EQ(after({Action::hard_drop}), (Heard{{Sound::hard_drop}, {Sound::danger}}));
  EXPECT_THAT(after({}), IsEmpty());
}

TEST_F(CueDetection, ToppingOutSoundsButReachingTheGoalDoesNot) {
  seat(0).board.ending = {.reason = EndReason::block_out};
  EXPECT_EQ(heard(), Heard{{Sound::top_out}});
  start_with({});
  seat(0).board.ending = {.reason = EndReason::finished};
  EXPECT_THAT(heard(), IsEmpty());
}

TEST_F(CueDetection, CountsEachSecondDownToGo) {
  ++round().number;
  EXPECT_EQ(at_tick(-180), Heard{{Sound::countdown}});
  EXPECT_THAT(at_tick(-121), IsEmpty());
  EXPECT_EQ(at_tick(-120), Heard{{Sound::countdown}});
  EXPECT_EQ(at_tick(-60), Heard{{Sound::countdown}});
  EXPECT_EQ(at_tick(0), Heard{{Sound::go}});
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
  EXPECT_THAT(after_feat(1, {.lines = 4}), IsEmpty());
  seat(0).standing.set_knockouts(1);
  EXPECT_EQ(heard(), Heard{{Sound::knockout}});
}

TEST_F(CueDetection, ARoundIsWonLostOrStoppedInSilence) {
  EXPECT_EQ(after_win_by(0), Heard{{Sound::win}});
  EXPECT_THAT(heard(), IsEmpty());
  EXPECT_EQ(after_win_by(1), Heard{{Sound::lose}});
  start_with({});
  round().result.emplace().set_aborted(true);
  EXPECT_THAT(heard(), IsEmpty());
}

TEST_F(CueDetection, ASpectatorHearsOnlyTheLargeEvents) {
  round().own_seat.reset();
  EXPECT_THAT(after({Action::left, Action::hard_drop}), IsEmpty());
  EXPECT_THAT(after_feat(1, {.lines = 2}), IsEmpty());
  EXPECT_EQ(after_feat(1, {.lines = 4}), (Heard{{Sound::clear, 4}}));
  seat(0).standing.set_out(true);
  seat(1).standing.set_out(true);
  EXPECT_EQ(heard(), Heard{{Sound::knockout}});
  EXPECT_EQ(after_win_by(1), Heard{{Sound::win}});
}

TEST_F(CueDetection, ChatSoundsOutsideARoundButNotAsItIsForgotten) {
  now_ = {.chat_received_at = Time{5}};
  EXPECT_EQ(heard(), Heard{{Sound::chat}});
  now_.chat_received_at.reset();
  EXPECT_THAT(heard(), IsEmpty());
}

TEST_F(CueDetection, ANewVolumeIsTriedOut) {
  now_.volume = 40;
  EXPECT_THAT(heard(), ::testing::SizeIs(1));
}

}  // namespace
}  // namespace linefall::client::sound
