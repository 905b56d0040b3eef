// Whether to believe that a server is the one that the player meant.
#pragma once

#include "client/net/socket_transport.hpp"
#include "common/net/connection.hpp"

namespace linefall::client {

// With the profile's key, and the system's authorities if `accept_server` would use them.
net::TlsContext tls_context_for(const LinkOptions& options);

// Checks the key that `peer` showed, and pins it in the profile if it passes.
bool accept_server(const LinkOptions& options, const net::Address& server, const net::Peer& peer);

// What to tell the player about a key that was refused.
Transport::Failed key_refusal(const LinkOptions& options, const net::Address& server,
                              const net::Peer& peer);

}  // namespace linefall::client
