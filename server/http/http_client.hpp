// Asks a server one thing over HTTP and waits, for the health check and the load test.
#pragma once

#include <optional>
#include <string>

#include "common/net/address.hpp"
#include "common/net/tls_context.hpp"
#include "common/rules/tick.hpp"
#include "server/http/http_message.hpp"

namespace linefall::server {

// Both throw std::runtime_error if no whole response comes.
// Sends `request` as it is.
HttpResponse http_exchange(const net::Address& server, const std::string& request, Time timeout,
                           const std::optional<net::TlsContext>& tls = std::nullopt);
HttpResponse http_get(const net::Address& server, const std::string& target, Time timeout);

}  // namespace linefall::server
