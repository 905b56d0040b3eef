// The parser of the commands that `linefall-cli host` reads, one a line.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "client/core/session/session.hpp"

namespace linefall::client {

// The server does not acknowledge a request, so a command knows its own effect when it sees it.
struct HostCommand {
  enum class Then : std::uint8_t { go_on, await_result, print_links, quit };

  std::optional<v1::ClientMessage> request;
  std::function<bool(const v1::RoomState&)> has_effect = [](const v1::RoomState&) { return true; };
  Then then = Then::go_on;
};

// The session must be in a room. A blank line or a comment is a command to do nothing.
// Throws std::invalid_argument.
HostCommand parse_host_command(std::string line, const Session& session);

// A line for each command.
std::string host_commands_help();

}  // namespace linefall::client
