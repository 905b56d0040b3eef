// The logic of one client of a load run, with no socket or clock of its own.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/wire/framing.hpp"
#include "tools/load/delays.hpp"

namespace linefall::load {

// What all the clients of a load run have seen.
struct LoadStats {
  std::int64_t bytes_to_players = 0;
  std::int64_t bytes_to_spectators = 0;
  std::int64_t pieces = 0;
  std::int64_t lines = 0;
  std::int64_t rows_sent = 0;
  std::int64_t matches = 0;
  std::int64_t reconnects = 0;
  Delays to_confirmation;
  Delays to_watcher;
  Delays turn_lateness;  // The generator's own.
};

class LoadClient {
 public:
  virtual ~LoadClient() = default;
  // Both throw std::exception if the run is spoilt.
  virtual void on_bytes(std::string_view bytes, Time now) = 0;
  // What to send. It is called at even intervals while the connection is open.
  virtual std::vector<Frame> poll(Time now) = 0;
  // The connection was dropped, and a new one is on its way.
  virtual void on_disconnected() = 0;
  // It has begun what is to be measured.
  virtual bool is_under_way() const = 0;
};

}  // namespace linefall::load
