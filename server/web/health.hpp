// The /healthz route, and the probe that asks it.
#pragma once

#include <string>

#include "common/net/address.hpp"
#include "server/http/http_message.hpp"

namespace linefall::server {

class Server;

// It waits for the game's threads, so it is only for the web's workers.
HttpResponse get_health(Server& game);

// Throws std::runtime_error, with the cause, unless a healthy server's HTTP listens on `address`.
// Gives the first line of its answer: "ok", "draining" or "degraded: ...".
std::string check_health(net::Address address);

}  // namespace linefall::server
