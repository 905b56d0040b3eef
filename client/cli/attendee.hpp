// What a headless client does in a room, as a bot or as a spectator. It owns no socket or clock.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "client/core/session.hpp"
#include "common/bot/pilot.hpp"

namespace linefall::client {

// Its message is for the person who ran the command.
class CommandFailed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct BotPlan {
  v1::RoomSetup setup;  // For the room, if it is missing.
  BotSettings settings;
  std::uint64_t seed = 0;
};

struct Plan {
  std::string room;
  int matches = 1;
  std::optional<BotPlan> bot;  // Without it: wait for the room, and watch.
};

struct Progress {
  std::vector<MatchFinished> matches;  // Those that count toward the plan.
  std::vector<std::string> remarks;
};

class Attendee {
 public:
  explicit Attendee(Plan plan) : plan_(std::move(plan)) {}

  // Reacts to what the session has heard since the last step. The session must stay where it is,
  // because a bot's driver looks at it. Throws CommandFailed.
  Progress step(Session& session, Time now);
  bool is_done() const { return matches_seen_ >= plan_.matches; }

 private:
  void join(Session& session) const;
  void hear(const v1::Error& error, Time now, Progress& progress);
  void hear(const v1::Left& left, Time now, Progress& progress);
  void hear(MatchFinished match, Progress& progress);
  void wait_for_room(Time now, Progress& progress);
  void say_ready(Session& session, Time now);

  enum class Stage : std::uint8_t { starting, waiting_for_room, in_room };

  Plan plan_;
  Stage stage_ = Stage::starting;
  std::optional<Time> next_join_ = Time::min();  // Nothing unless a join is still to be sent.
  Time next_ready_ = Time::min();
  int matches_seen_ = 0;
};

}  // namespace linefall::client
