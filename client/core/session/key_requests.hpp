// Builds the requests about a player's keys. keys.proto explains each.
#pragma once

#include <cstdint>
#include <string>

#include "linefall/v1/client.pb.h"

namespace linefall::client::requests {

v1::ClientMessage create_link_code(const std::string& label);
v1::ClientMessage enter_link_code(const std::string& code, const std::string& label,
                                  bool leave_records = false);
v1::ClientMessage list_keys();
v1::ClientMessage revoke_key(const std::string& fingerprint);

// `kind` is a message's `body_case`, or an error's `request`.
bool is_about_keys(std::uint32_t kind);

}  // namespace linefall::client::requests
