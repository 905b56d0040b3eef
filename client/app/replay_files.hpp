// The replays that the player has saved, in the profile's `replays` folder.
#pragma once

#include <string_view>
#include <vector>

#include "client/app/storage.hpp"
#include "client/ui/model/scene.hpp"
#include "linefall/v1/replay.pb.h"

namespace linefall::client::app {

// These throw as Storage does.

std::string read_replay_bytes(const Storage& storage, const std::string& path);

// `bytes` is the file that `replay` came from. It is named after the match's time and players, with
// a number if another file has that name. Saving it again only finds it. Returns its path.
std::string save_replay(std::string_view bytes, const v1::Replay& replay, Storage& storage);

// Newest first, and at most 1,000.
std::vector<ui::SavedReplay> list_replays(const Storage& storage);

}  // namespace linefall::client::app
