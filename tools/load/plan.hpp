// The parameters of `linefall-cli load`, and the assignment of clients to rooms.
#pragma once

#include "common/wire/limits.hpp"

namespace linefall::load {

inline constexpr int max_clients = 10'000;
inline constexpr int max_seconds = 86'400;
inline constexpr int max_server_threads = 256;

struct Plan {
  int players = 200;
  int spectators = 0;
  bool is_royale = false;
  bool uses_websocket = false;
  int seconds = 10;
  int threads = 1;
  int reconnect_seconds = 0;  // Each client drops its connection this often. 0 for never.

  int clients() const { return players + spectators; }
  int rooms() const;
};

// Throws std::invalid_argument if so many clients cannot be seated.
void check(const Plan& plan);

struct Place {
  int room = 0;
  int seats = 0;  // In that room.
  bool plays = true;
};

// Clients are numbered from 0, with the players first. Rooms differ in size by at most one.
Place place_of(int client, const Plan& plan);

}  // namespace linefall::load
