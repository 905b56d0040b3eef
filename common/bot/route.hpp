// The actions that take a tetromino to a chosen landing.
#pragma once

#include <optional>
#include <vector>

#include "common/rules/action.hpp"
#include "common/rules/spin.hpp"

namespace linefall {

// The actions after which a hard drop locks `from` on `landing`, whose cells may be in any order,
// and scores `spin`; nothing if there are none. They turn and carry the piece; they use a sonic
// drop only if that is not enough, and soft drops only if that is not enough either. Gravity is
// left out, and `from` is taken not to have just turned. For the flat game only.
std::optional<std::vector<Action>> route_to(const Piece& from, const Stack& stack,
                                            const Rules& rules, const Cells& landing, Spin spin);

}  // namespace linefall
