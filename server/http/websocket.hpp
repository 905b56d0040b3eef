// The server's side of WebSocket (RFC 6455): accepting one, and its framing.
#pragma once

#include <memory>

#include "common/net/framing_layer.hpp"
#include "server/http/http_message.hpp"

namespace linefall::server {

// The response with status 101, still without `upgrade`. Throws HttpError.
HttpResponse accept_websocket(const HttpRequest& request);

// Carries a stream of bytes in binary messages, whose boundaries mean nothing.
std::unique_ptr<net::FramingLayer> make_websocket_layer();

}  // namespace linefall::server
