// `linefall-cli keys`: lists, links and revokes the keys of a profile's player on one server.
#pragma once

#include <ostream>

#include "client/net/server_link.hpp"
#include "linefall/v1/client.pb.h"

namespace linefall::client {

// `request` is one of key_requests.hpp. Throws CommandFailed.
void run_keys_command(const LinkOptions& link_options, const v1::ClientMessage& request,
                      bool as_json, std::ostream& results);

}  // namespace linefall::client
