// Carries out what a player asks about their keys: making and entering codes, listing, revoking.
#pragma once

#include "linefall/v1/client.pb.h"
#include "server/session/server_context.hpp"

namespace linefall::server {

inline bool is_key_command(const v1::ClientMessage& message) {
  return message.has_create_link_code() || message.has_enter_link_code() ||
         message.has_list_keys() || message.has_revoke_key();
}

// Either replies once, now or later, or throws Refusal. The context must have a record store.
void execute_key_command(const v1::ClientMessage& command, const ClientInfo& from,
                         ServerContext& context, const Reply& reply);

}  // namespace linefall::server
