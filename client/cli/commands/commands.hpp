// The commands that talk to a server. Each returns when its work is done or it is told to stop,
// having left any room, and throws CommandFailed otherwise.
#pragma once

#include <filesystem>
#include <optional>

#include "client/cli/output/console.hpp"
#include "client/cli/room/host_command_runner.hpp"
#include "client/cli/room/room_client.hpp"
#include "client/net/server_link.hpp"

namespace linefall::client {

void list_rooms(const LinkOptions& link, Console& console);
void list_presets(const LinkOptions& link, Console& console);
// `bot` and `watch`.
void run_in_room(const LinkOptions& link, const Plan& plan, Console& console);
// Takes its commands from standard input, until they end.
void host_room(const LinkOptions& link, const Plan& plan, HostCommandRunner::Source source,
               Console& console);
// The profile is the spectator's.
void run_demo(const std::optional<std::filesystem::path>& profile, Console& console);

}  // namespace linefall::client
