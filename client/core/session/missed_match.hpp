// Finds out from a server's records how a match ended while the client was away.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/replay/replay_download.hpp"
#include "client/core/replay/round_track.hpp"
#include "linefall/v1/server.pb.h"

namespace linefall::client {

class MissedMatch {
 public:
  MissedMatch(const std::string& id, Time now);

  const std::string& id() const { return id_; }
  // After a lost connection, which may have dropped a request.
  void ask_again(Time now);
  // False if the message is not an answer to this.
  bool receive(const v1::ServerMessage& message, Time now);
  // Does a bounded amount of work. Gives the last round, with every board final, once it has it.
  std::optional<RoundView> advance(Time now, std::vector<v1::ClientMessage>& outgoing);
  // The server has no record of it that this client can read.
  bool is_lost() const { return is_lost_; }

 private:
  void on_refusal(v1::ErrorCode code, Time now);

  std::string id_;
  ReplayDownload download_;
  std::optional<Time> ask_at_;  // Nothing while a request is pending.
  Time saved_by_;
  std::unique_ptr<v1::Replay> replay_;  // The track points into it.
  std::optional<RoundTrack> last_round_;
  bool is_lost_ = false;
};

}  // namespace linefall::client
