// The list of bans, and what a banned client is told.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "server/base/client_info.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {

// The reason, by identity, by key, by address, or by `guest_ban_subject` of an address.
using BanList = std::map<std::string, std::string>;
// Gets the whole list after each change, on any thread but one call at a time. It may throw.
using SaveBans = std::function<void(const BanList&)>;

inline constexpr std::string_view guest_ban_prefix = "guests@";

// Such a ban keeps out only those who come from the address without a key.
inline std::string guest_ban_subject(const std::string& address) {
  return std::string(guest_ban_prefix) + address;
}

// By every name that the client has, so that neither linking a key nor revoking it escapes a ban.
// Bans on guests are not looked at.
inline BanList::const_iterator find_ban(const BanList& bans, const ClientInfo& client) {
  for (const std::string* subject :
       {&client.identity, &client.own_identity, &client.key, &client.address}) {
    if (const auto ban = bans.find(*subject); ban != bans.end()) return ban;
  }
  return bans.end();
}

inline Refusal ban_notice(const std::string& reason) {
  return {v1::ERROR_CODE_EXPELLED,
          reason.empty()
              ? Message("server.banned", "you are banned from this server")
              : Message("server.banned_for", "you are banned from this server: {}", reason)};
}

}  // namespace linefall::server
