// The flags of `linefall-cli load`. Only for command_line.cpp: CLI11 is slow to compile.
#pragma once

#include <CLI/CLI.hpp>

#include "tools/load/run.hpp"

namespace linefall::client {

inline void declare_load_threads(CLI::App& command, load::Plan& plan) {
  command.add_option("--threads", plan.threads, "The server's, and the floor's")
      ->check(CLI::Range(1, load::max_server_threads));
}

inline void declare_load(CLI::App& command, load::Plan& plan, bool& json) {
  command.add_option("--players", plan.players, "Clients that play, at 2 pieces a second")
      ->check(CLI::Range(2, load::max_clients));
  command.add_option("--spectators", plan.spectators, "Clients that watch, spread over the rooms")
      ->check(CLI::Range(0, load::max_clients));
  command.add_flag("--royale", plan.is_royale, "Play royales of up to 99 instead of duels");
  command.add_flag("--websocket", plan.uses_websocket, "Connect as browsers do");
  command.add_option("--seconds", plan.seconds, "How long to measure, once all are playing")
      ->check(CLI::Range(1, load::max_seconds));
  declare_load_threads(command, plan);
  command
      .add_option("--reconnect-every", plan.reconnect_seconds,
                  "Seconds after which each client hangs up and comes back; 0 for never")
      ->check(CLI::Range(0, load::max_seconds));
  command.add_flag("--json", json, "Print the result as a line of JSON");
}

}  // namespace linefall::client
