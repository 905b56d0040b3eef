// Carries out what the server's admins ask.
#pragma once

#include "linefall/v1/admin.pb.h"
#include "server/base/client_info.hpp"
#include "server/session/context_options.hpp"

namespace linefall::server {

class RoomRegistry;

// Either replies, now or later, or throws Refusal, as it does if `from` is no admin.
void execute_admin_command(const v1::AdminOrder& order, const ClientInfo& from,
                           RoomRegistry& directory, const AdminReply& reply);

}  // namespace linefall::server
