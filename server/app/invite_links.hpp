// The links that a starting server tells its host to send.
#pragma once

#include <string>
#include <vector>

#include "common/net/address.hpp"

namespace linefall::server {

// `public_url` if there is one, or else one for each of this machine's addresses that it listens
// on.
std::vector<std::string> links_to(const net::Address& listening, const std::string& public_url);

}  // namespace linefall::server
