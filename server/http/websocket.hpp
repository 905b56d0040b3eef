// WebSocket (RFC 6455): accepting one, and its framing.
#pragma once

#include <memory>

#include "common/net/framing_layer.hpp"
#include "common/net/tls_tunnel.hpp"
#include "server/http/http_message.hpp"

namespace linefall::server {

// The response with status 101, still without `upgrade`. Throws HttpError.
HttpResponse accept_websocket(const HttpRequest& request);

// Carries a stream of bytes in binary messages, whose boundaries mean nothing. The client's side is
// for the load test.
std::unique_ptr<net::FramingLayer> make_websocket_layer(net::TlsTunnel::Side side);

}  // namespace linefall::server
