// Finds the keys that the player has given to a match's commands, to show them and make them work.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

// In the kind of well that the scene's round has.
std::vector<Key> keys_of(MatchCommand wanted, const Scene& scene);

// The first of that device's, or else of the other's.
std::optional<Key> key_to_show(std::span<const Key> keys, bool prefers_gamepad = false);

// Makes each key of `bound` run `command`, and returns the one to show.
std::optional<Key> add_command_keys(MatchCommand bound, const Command& command, const Scene& scene,
                                    Page& page);

}  // namespace linefall::client::ui
