// Marks such as [guest] at the start of a line. The brackets in a name are escaped, so nobody's
// name or chat can start a line with one.
#pragma once

#include <string>
#include <string_view>

#include "linefall/v1/server.pb.h"

namespace linefall::client {

// With a backslash before each of [ ] < > and \ itself.
std::string escaped_name(std::string_view name);

// "[guest] ann", or with [admin], [bot], or [key] for anyone else.
std::string marked_name(const v1::Member& member);

// "[guest] <ann> hello", or with [admin], or without a mark for anyone else.
std::string chat_text(const v1::ChatLine& line);

// "[server] Announcement: hello"
std::string server_text(std::string_view kind, std::string_view text);

}  // namespace linefall::client
