// The PROXY protocol, versions 1 and 2, by which a TCP proxy says whom a connection comes from.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "common/net/address.hpp"

namespace linefall::net {

struct ProxyHeader {
  std::size_t bytes = 0;          // 0 if the stream starts with something else.
  std::optional<Address> client;  // Nothing for the proxy's own connection, such as a health check.
};

// Nothing if more of the stream is needed. Throws std::invalid_argument if the header is damaged.
std::optional<ProxyHeader> read_proxy_header(std::string_view stream);

}  // namespace linefall::net
