#include "client/core/replay/replay_view.hpp"

#include "common/replay/replay.hpp"

namespace linefall::client {

RoundView opening_of(const v1::Replay& replay, int round) {
  const Rules rules = rules_of(replay);
  RoundView view{.match_id = replay.match_id(),
                 .number = round + 1,
                 .format = replay.format(),
                 .first_to = static_cast<int>(replay.first_to()),
                 .rules = rules,
                 .well = rules.well()};
  for (const Shape shape : shapes_in_play(rules))
    view.shapes[shape] = spawned(shape, view.well).cells;
  for (int index = 0; index < replay.players_size(); ++index) {
    const v1::Replay::Player& player = replay.players(index);
    SeatView& seat = view.seats.emplace_back(SeatView{.board = {.stack = Stack(view.well)}});
    seat.player.set_name(player.name());
    seat.player.set_team(player.team());
    seat.player.set_bot_level(player.bot_level());
    seat.player.set_guest(player.identity().empty() && player.bot_level() == 0);
    seat.player.set_attack_percent(player.attack_percent());
    if (round > 0) seat.player.set_wins(replay.rounds(round - 1).result().seats(index).wins());
    seat.standing.set_seat(index);
  }
  return view;
}

}  // namespace linefall::client
