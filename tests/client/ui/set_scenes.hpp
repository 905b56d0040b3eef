// Scenes of a set: its result, and players who are absent from it.
#pragma once

#include <vector>

#include "common/wire/limits.hpp"
#include "tests/client/ui/round_scenes.hpp"

namespace linefall::client::ui {

// It lasts a minute, and the first two seats win in turn.
inline v1::RoundResult round_result(int number, int seats) {
  v1::RoundResult round;
  round.set_number(number);
  round.set_ticks(60 * ticks_per_second);
  round.set_ended_by(v1::ENDED_BY_PLAY);
  round.add_winner_seats((number - 1) % 2);
  for (int seat = 0; seat < seats; ++seat) {
    v1::Figures& figures = *round.add_seats();
    figures.set_ticks(round.ticks());
    figures.set_pieces(seat == 0 ? 120 : 90);
    figures.set_attack(100 + number);
    figures.set_sent(100 + seat);
  }
  return round;
}

inline Scene set_result_scene(int seats, int rounds) {
  Scene scene = charted_scene(seats);
  RoundView& round = *scene.connection->round;
  round.first_to = (rounds + 1) / 2;
  round.number = rounds;
  v1::SetSummary& summary = *round.result->mutable_summary();
  summary.set_ended_by(v1::ENDED_BY_PLAY);
  summary.set_rounds(rounds);
  summary.set_ticks(rounds * 60 * ticks_per_second);
  for (int seat = 0; seat < seats; ++seat) {
    v1::Figures& totals = *summary.add_totals();
    totals.set_ticks(summary.ticks());
    totals.set_pieces(rounds * 75);
    totals.set_attack(rounds * 33);
    totals.set_sent(rounds * 111);
  }
  for (int number = std::max(rounds - max_round_figures / seats, 0) + 1; number <= rounds; ++number)
    *summary.add_round_results() = round_result(number, seats);
  return scene;
}

// Seat 1 is a guest, who has 23 s to come back.
inline Scene with_absentee(Scene scene) {
  SeatView& seat = scene.connection->round->seats.at(1);
  seat.held_for = std::chrono::milliseconds{22'400};
  seat.player.set_guest(true);
  return scene;
}

inline Scene between_rounds(Scene scene) {
  RoundView& round = *scene.connection->round;
  round.first_to = 3;
  round.result.emplace().add_winner_seats(1);
  for (std::size_t seat = 0; seat < round.seats.size(); ++seat) round.result->add_seats();
  return scene;
}

inline Scene delayed_knockout_scene() {
  Scene scene = match_scene(4);
  RoundView& round = *scene.connection->round;
  round.is_paused = true;
  round.seats[0].board.ending = {.tick = round.tick};
  round.seats[0].standing.set_out(true);
  return scene;
}

inline std::vector<Scene> every_set_screen() {
  std::vector<Scene> scenes{set_result_scene(2, 3),       set_result_scene(2, 197),
                            set_result_scene(4, 5),       set_result_scene(99, 197),
                            cast(set_result_scene(2, 3)), delayed_knockout_scene()};
  scenes.emplace_back(set_result_scene(99, 3)).form.shows_chart = true;
  scenes.emplace_back(set_result_scene(2, 3)).connection->round->result->clear_summary();
  RoundView& forfeited =
      *scenes.emplace_back(with_absentee(set_result_scene(2, 3))).connection->round;
  forfeited.result->mutable_summary()->set_ended_by(v1::ENDED_BY_FORFEIT);
  forfeited.result->mutable_summary()->mutable_round_results(2)->set_ended_by(v1::ENDED_BY_FORFEIT);
  forfeited.seats[0].is_admin = true;
  scenes.emplace_back(match_scene(2, -90)).connection->round->is_restarted = true;
  for (const int seats : {2, 3, 6, 8, 12, 30, 99}) {
    for (const Scene& scene : {match_scene(seats), pit_scene(seats)})
      scenes.push_back(with_absentee(scene));
  }
  for (const Scene& scene : {match_scene(2), pit_scene(2), match_scene(6)}) {
    scenes.push_back(between_rounds(with_absentee(scene)));
    scenes.push_back(cast(scenes.back()));
  }
  return scenes;
}

}  // namespace linefall::client::ui
