// What a headless client does in a room, as a bot or as a spectator. It owns no socket or clock.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/cli/commands/command_failed.hpp"
#include "client/cli/output/disconnections.hpp"
#include "client/cli/room/bot_player.hpp"
#include "client/core/links/link.hpp"
#include "client/core/session/join_retry.hpp"
#include "client/core/session/session.hpp"

namespace linefall::client {

struct Plan {
  std::optional<std::string> room;  // Nothing for quick play.
  std::string password;
  std::optional<v1::RoomSetup> setup;  // For the room, if it is missing. Without it, wait for one.
  std::optional<int> matches = 1;      // Nothing for no end.
  std::optional<std::string> greeting;
  std::optional<BotPlan> bot;  // Without it, watch.
  std::string invite;
  std::string link_base;  // For a host's invitations, unless the server names one.
};

struct Progress {
  std::vector<MatchFinished> matches;  // Those to report.
  std::vector<std::string> messages;
  std::vector<std::string> refusals;  // The server's, of requests made inside the room.
  std::vector<std::string> chat;
  bool has_lost_match = false;     // One ended, and its result will never be known.
  bool has_invite = false;         // An Invite came.
  std::optional<Link> invitation;  // To print.
};

class RoomClient {
 public:
  explicit RoomClient(Plan plan);

  // Reacts to what the session has received since the last step. The session must stay where it is,
  // because a bot's driver looks at it. Throws CommandFailed.
  Progress step(Session& session, Time now);
  bool is_done() const { return plan_.matches && matches_seen_ >= *plan_.matches; }

 private:
  void report_room(const Session& session, std::vector<std::string>& messages);
  void join(Session& session) const;
  void on_error(const v1::Error& error, Time now, Progress& progress);
  void on_left(const v1::Left& left, Time now, Progress& progress);
  void on_match_finished(MatchFinished match, Progress& progress);
  void wait_for_room(Time now, Progress& progress);

  enum class Stage : std::uint8_t { starting, waiting_for_room, in_room };

  Plan plan_;
  std::optional<BotPlayer> bot_;
  Stage stage_ = Stage::starting;
  JoinRetry join_retry_;
  int matches_seen_ = 0;
  std::string room_;
  std::string motd_;  // As last told.
  bool has_seen_room_ = false;
  bool is_rated_;  // As last told, or at first as asked for.
  DisconnectionLog disconnections_;
};

}  // namespace linefall::client
