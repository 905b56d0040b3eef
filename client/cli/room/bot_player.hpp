// What `linefall-cli bot` does once it is in a room: it sets its team, handicap and bots, says
// ready, aims and plays.
#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/core/session/session.hpp"
#include "common/bot/bot_controller.hpp"
#include "tools/tbp/engine_thread.hpp"

namespace linefall::client {

struct AimPlan {
  v1::Strategy strategy = v1::STRATEGY_RANDOM;
  std::string target;  // A player's name, for STRATEGY_MANUAL.
};

struct BotPlan {
  BotSettings settings;
  std::uint64_t seed = 0;
  std::optional<std::string> engine;  // The command of a program that thinks in the bot's place.
  std::optional<std::string> engine_log;
  std::optional<AimPlan> aim;
  std::optional<int> team;
  // Only a room's host can ask for the rest.
  std::optional<int> attack_percent;
  int server_bots = 0;
  int server_bots_level = default_bot_level;
};

// Notices the start of each round.
class RoundTracker {
 public:
  // True if it is another round than at the last call.
  bool is_new(const RoundView& round);

 private:
  std::pair<std::string, int> round_;  // A match, and a round of it.
  Tick tick_ = 0;
};

class BotPlayer {
 public:
  // Starts the engine, if there is one. Throws std::invalid_argument if it cannot.
  explicit BotPlayer(BotPlan plan);

  void install_driver(Session& session) const;
  // The session must be in a room. Throws CommandFailed, and with an engine also EngineForfeit
  // or, in a pit, std::invalid_argument.
  void step(Session& session, Time now, std::vector<std::string>& messages);
  // After a match: tells of the engine's faults so far, if it had any.
  void report_faults(std::vector<std::string>& messages) const;

 private:
  bool engine_can_play(const Session& session, std::vector<std::string>& messages);
  void apply_setup(Session& session, std::vector<std::string>& messages) const;
  void choose_team(Session& session) const;
  void send_ready(Session& session, Time now);
  void set_aim(Session& session, std::vector<std::string>& messages);

  BotPlan plan_;
  std::shared_ptr<tbp::EngineThread> engine_;  // Shared with the session's driver.
  std::exception_ptr forfeit_;
  bool has_named_engine_ = false;
  bool has_applied_setup_ = false;
  Time next_ready_ = Time::min();
  RoundTracker aimed_rounds_;
};

}  // namespace linefall::client
