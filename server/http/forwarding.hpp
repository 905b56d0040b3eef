// Finds whom a request comes from. Only a trusted proxy's X-Forwarded headers are believed.
#pragma once

#include "common/net/networks.hpp"
#include "server/http/http_message.hpp"

namespace linefall::server {

// Fills in the request's client, given the IP number at the other end of its connection.
void identify_client(HttpRequest& request, const std::string& peer_number,
                     const net::Networks& trusted_proxies);

}  // namespace linefall::server
