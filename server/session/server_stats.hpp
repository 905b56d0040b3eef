// How busy a server is.
#pragma once

namespace linefall::server {

struct ServerStats {
  int people = 0;   // Connections that have been welcomed.
  int players = 0;  // People who have a seat.
  int bots = 0;
  int rooms = 0;
  int matches = 0;  // Under way.
};

}  // namespace linefall::server
