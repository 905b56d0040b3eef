#include "client/sound/cue_detection.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "client/core/round/countdown.hpp"

namespace linefall::client::sound {
namespace {

using Cues = std::set<Cue>;

// With this few rows left, the well's frame is more red than not.
constexpr int danger_room_rows = 4;

bool is_in_danger(const BoardView& board) {
  const int height = board.stack.height() - std::popcount(board.flash.layers);
  return board.stack.well().height - height - board.waiting_rows() <= danger_room_rows;
}

int rows_aimed_at(const BoardView& board) { return board.waiting_rows() + board.tally.received; }

const Placed* new_notable_lock(const SeatView& before, const SeatView& after) {
  const bool has_locked = after.board.tally.pieces > before.board.tally.pieces;
  const bool is_new = after.notable_lock && (!before.notable_lock ||
                                             before.notable_lock->tick != after.notable_lock->tick);
  return has_locked && is_new ? &after.notable_lock->lock : nullptr;
}

bool is_large(const Placed& lock) {
  return lock.perfect || lock.lines >= 4 || (lock.lines > 0 && lock.spin != Spin::none);
}

void add_clear_cues(const Placed& lock, Cues& cues) {
  if (lock.spin != Spin::none) cues.insert({Sound::spin});
  if (lock.lines == 0) return;
  cues.insert({Sound::clear, lock.lines});
  if (lock.streaks.combo > 0) cues.insert({Sound::combo, lock.streaks.combo});
  if (lock.streaks.b2b > 0) cues.insert({Sound::back_to_back});
  if (lock.perfect) cues.insert({Sound::perfect_clear});
}

// Falling makes no sound.
void add_steering_cues(const Cells& before, const Cells& after, Cues& cues) {
  if (before.empty() || after.empty()) return;
  const Cell offset = after[0] - before[0];
  if (before + offset != after) {
    cues.insert({Sound::turn});
  } else if (offset.x != 0 || offset.z != 0) {
    cues.insert({Sound::shift});
  }
}

void add_piece_cues(const BoardView& before, const BoardView& after, Cues& cues) {
  const bool has_locked = after.tally.pieces > before.tally.pieces;
  const bool has_held =
      after.side_pieces.hold_used && (has_locked || !before.side_pieces.hold_used);
  if (has_locked) {
    const bool was_resting = !before.piece.cells.empty() && before.ghost() == before.piece.cells;
    cues.insert({was_resting ? Sound::lock : Sound::hard_drop});
  }
  if (has_held) cues.insert({Sound::hold});
  if (!has_locked && !has_held) add_steering_cues(before.piece.cells, after.piece.cells, cues);
}

void add_threat_cues(const BoardView& before, const BoardView& after, Cues& cues) {
  if (after.ending) {
    if (!before.ending && after.ending->reason != EndReason::finished) {
      cues.insert({Sound::top_out});
    }
    return;
  }
  if (rows_aimed_at(after) > rows_aimed_at(before)) cues.insert({Sound::attack_coming});
  if (after.tally.received > before.tally.received) cues.insert({Sound::garbage_rising});
  if (is_in_danger(after) && !is_in_danger(before)) cues.insert({Sound::danger});
}

void add_own_seat_cues(const SeatView& before, const SeatView& after, Cues& cues) {
  add_piece_cues(before.board, after.board, cues);
  add_threat_cues(before.board, after.board, cues);
  if (const Placed* lock = new_notable_lock(before, after)) add_clear_cues(*lock, cues);
  if (after.refused_turn > before.refused_turn) cues.insert({Sound::refused_turn});
  if (after.standing.knockouts() > before.standing.knockouts()) cues.insert({Sound::knockout});
}

void add_watched_seat_cues(const SeatView& before, const SeatView& after, Cues& cues) {
  const Placed* lock = new_notable_lock(before, after);
  if (lock != nullptr && is_large(*lock)) add_clear_cues(*lock, cues);
  if (after.standing.out() && !before.standing.out()) cues.insert({Sound::knockout});
}

void add_clock_cues(Tick before, Tick after, Cues& cues) {
  if (after < 0 && seconds_to_start(after) < seconds_to_start(before))
    cues.insert({Sound::countdown});
  // Someone who joins a round under way has missed its start.
  if (before < 0 && after >= 0 && after < ticks_per_second) cues.insert({Sound::go});
}

void add_outcome_cues(const RoundView& round, Cues& cues) {
  if (round.result->aborted()) return;
  const auto& winners = round.result->winner_seats();
  const bool is_good_news =
      round.own_seat ? std::ranges::count(winners, *round.own_seat) > 0 : !winners.empty();
  cues.insert({is_good_news ? Sound::win : Sound::lose});
}

void add_round_cues(const RoundView& before, const RoundView& after, Cues& cues) {
  add_clock_cues(before.tick, after.tick, cues);
  if (after.own_seat) {
    add_own_seat_cues(before.seats[*after.own_seat], after.seats[*after.own_seat], cues);
  } else {
    for (int seat = 0; seat < std::ssize(after.seats); ++seat) {
      add_watched_seat_cues(before.seats[seat], after.seats[seat], cues);
    }
  }
  if (after.result && !before.result) add_outcome_cues(after, cues);
}

bool is_same_round(const RoundView& a, const RoundView& b) {
  const bool has_restarted = a.tick >= 0 && b.tick < 0;
  return a.match_id == b.match_id && a.number == b.number && a.seats.size() == b.seats.size() &&
         !has_restarted;
}

}  // namespace

std::vector<Cue> cues_between(const Moment& before, const Moment& after) {
  Cues cues;
  if (before.round && after.round && is_same_round(*before.round, *after.round)) {
    add_round_cues(*before.round, *after.round, cues);
  } else if (after.round && after.round->tick < 0) {
    cues.insert({Sound::countdown});
  }
  if (after.chat_received_at > before.chat_received_at) cues.insert({Sound::chat});
  // Something by which to judge the new volume.
  if (after.volume != before.volume) cues.insert({Sound::clear, 2});
  return {cues.begin(), cues.end()};
}

}  // namespace linefall::client::sound
