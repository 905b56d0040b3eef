// The links that lead others into the room that a client is in.
#pragma once

#include <optional>
#include <string>

#include "client/core/links/link.hpp"
#include "client/core/session/session.hpp"

namespace linefall::client {

// With all that any of them carries. `base` is for a server that names no public address. Nothing
// outside a room, and in a locked one until its token has come.
std::optional<Link> invitation_of(const Session& session, const std::string& base);

}  // namespace linefall::client
