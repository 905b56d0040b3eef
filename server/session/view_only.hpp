// What a client that came in by a view token may do: list, watch and read.
#pragma once

#include "linefall/v1/client.pb.h"

namespace linefall::server {

// Throws Refusal for anything else, and so for any kind of message that is added later.
void require_only_viewing(const v1::ClientMessage& message);

}  // namespace linefall::server
