// The replays that the player has saved, in the profile's `replays` folder.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "linefall/v1/replay.pb.h"

namespace linefall::client::app {

// `bytes` is the file that `replay` came from. It is named after the match's time and players, with
// a number if another file has that name. Saving it again only finds it. Returns where it is, or
// throws std::runtime_error.
std::filesystem::path save_replay(std::string_view bytes, const v1::Replay& replay,
                                  const std::filesystem::path& profile);

// Newest first, and at most 1,000.
std::vector<std::filesystem::path> list_replays(const std::filesystem::path& profile);

}  // namespace linefall::client::app
