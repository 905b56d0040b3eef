// A Transport to the page's own server, over WebSocket. It proves the browser's key, if there is
// one, before it reports a connection as open.
#pragma once

#include <memory>

#include "client/app/platform.hpp"

namespace linefall::client::web {

std::unique_ptr<Transport> websocket_transport(const app::OwnServer& server);

}  // namespace linefall::client::web
