// What --json prints. People script against these fields; docs/cli.md describes them.
#pragma once

#include <string>

#include "client/core/links/link.hpp"
#include "client/core/session/session.hpp"
#include "client/net/server_link.hpp"
#include "common/rules/settings.hpp"

namespace linefall::client {

// Each is one line of ASCII, without its newline.
std::string match_json(const MatchFinished& match, const LinkStatus& link);
std::string room_json(const v1::RoomSummary& room);
std::string preset_json(const v1::Rules& preset);
std::string setting_json(const Setting& setting);
std::string admin_json(const v1::AdminReport& report);
std::string invitation_json(const Link& link);
std::string link_code_json(const v1::LinkCode& code);
std::string key_list_json(const v1::KeyList& list);
std::string identity_json(const std::string& identity);

}  // namespace linefall::client
