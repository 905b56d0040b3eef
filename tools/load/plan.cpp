#include "tools/load/plan.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace linefall::load {
namespace {

int divided_up(int count, int parts) { return (count + parts - 1) / parts; }

}  // namespace

int Plan::rooms() const { return divided_up(players, is_royale ? max_seats : 2); }

void check(const Plan& plan) {
  if (!plan.is_royale && plan.players % 2 != 0) {
    throw std::invalid_argument(
        fmt::format("Duels need an even number of players, not {}.", plan.players));
  }
  if (plan.clients() > max_clients) {
    throw std::invalid_argument(fmt::format("Players and spectators may be {} together, not {}.",
                                            max_clients, plan.clients()));
  }
  const int fullest =
      divided_up(plan.players, plan.rooms()) + divided_up(plan.spectators, plan.rooms());
  if (fullest > max_members) {
    throw std::invalid_argument(
        fmt::format("A room holds {} people, and this would put {} in one.", max_members, fullest));
  }
}

Place place_of(int client, const Plan& plan) {
  const int rooms = plan.rooms();
  const bool plays = client < plan.players;
  const int room = plays ? client * rooms / plan.players : (client - plan.players) % rooms;
  const auto players_before = [&](int index) { return divided_up(index * plan.players, rooms); };
  return {room, players_before(room + 1) - players_before(room), plays};
}

}  // namespace linefall::load
