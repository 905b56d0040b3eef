// Carries out what the server's admins ask.
#pragma once

#include "linefall/v1/admin.pb.h"
#include "server/session/server_context.hpp"

namespace linefall::server {

// Either replies, now or later, or throws Refusal, as it does if `from` is no admin.
void execute_admin_command(const v1::AdminOrder& command, const ClientInfo& from,
                           ServerContext& context, const Reply& reply);

}  // namespace linefall::server
