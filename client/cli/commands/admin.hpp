// `linefall-cli admin`: sends one AdminOrder to a server, and prints its report.
#pragma once

#include <ostream>
#include <string>

#include "client/net/server_link.hpp"
#include "linefall/v1/admin.pb.h"

namespace linefall::client {

std::string admin_report_text(const v1::AdminOrder& order, const v1::AdminReport& report);

// Throws CommandFailed.
void send_admin_order(const LinkOptions& link_options, const v1::AdminOrder& order, bool as_json,
                      std::ostream& results);

}  // namespace linefall::client
