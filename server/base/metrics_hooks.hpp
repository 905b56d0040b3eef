// The game's events that /metrics counts. Each is called on any thread.
#pragma once

#include <chrono>
#include <functional>

#include "common/rules/tick.hpp"
#include "linefall/v1/server.pb.h"
#include "server/match/outbox.hpp"

namespace linefall::server {

struct MetricsHooks {
  // How long after it was due a room's flush began.
  std::function<void(Time)> lateness = [](Time /*late*/) {};
  std::function<void(v1::ErrorCode)> refusal = [](v1::ErrorCode /*code*/) {};
  std::function<void(Correction)> correction = [](Correction /*reason*/) {};
  // A bot's search: the CPU time that it took, and whether it got fewer nodes than it asked for.
  std::function<void(std::chrono::duration<double>, bool)> search =
      [](std::chrono::duration<double> /*cost*/, bool /*was_shortened*/) {};
};

}  // namespace linefall::server
