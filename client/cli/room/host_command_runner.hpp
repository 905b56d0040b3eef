// Carries out the commands of `linefall-cli host`, each only when the one before it has had its
// effect. It owns no socket or clock.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "client/cli/room/host_commands.hpp"
#include "client/cli/room/room_client.hpp"

namespace linefall::client {

class HostCommandRunner {
 public:
  // A person can correct a bad command, but a script would go on to wait for what cannot happen.
  enum class Source : std::uint8_t { person, script };

  explicit HostCommandRunner(Source source, std::string link_base = {})
      : source_(source), link_base_(std::move(link_base)) {}

  bool wants_command() const { return !command_ && !idle_due_ && !has_quit_; }
  bool has_quit() const { return has_quit_; }

  // The session must be in a room. Both add to the messages, or throw CommandFailed for a script.
  void take(const std::string& line, const Session& session, Progress& progress);
  // Takes the refusals that are about its command.
  void step(Session& session, Time now, Progress& progress);

 private:
  void send_request(Session& session, Time now);
  void print_links(const Session& session, Time now, Progress& progress);
  void fail(const std::string& cause, Progress& progress);

  Source source_;
  std::string link_base_;
  int line_number_ = 0;
  std::optional<HostCommand> command_;
  std::optional<Time> effect_due_;
  // A busy room's state may say only a while after a result that its match is over.
  std::optional<Time> idle_due_;
  Time next_chat_ = Time::min();
  bool has_quit_ = false;
};

}  // namespace linefall::client
