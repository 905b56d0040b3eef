// The list of bans, and what a banned client is told.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "server/match/refusal.hpp"

namespace linefall::server {

// The reason, by identity, by address, or by `guest_ban_subject` of an address.
using BanList = std::map<std::string, std::string>;
// Gets the whole list after each change, on any thread but one call at a time. It may throw.
using SaveBans = std::function<void(const BanList&)>;

inline constexpr std::string_view guest_ban_prefix = "guests@";

// Such a ban keeps out only those who come from the address without a key.
inline std::string guest_ban_subject(const std::string& address) {
  return std::string(guest_ban_prefix) + address;
}

inline Refusal ban_notice(const std::string& reason) {
  return {v1::ERROR_CODE_EXPELLED,
          reason.empty()
              ? Message("server.banned", "you are banned from this server")
              : Message("server.banned_for", "you are banned from this server: {}", reason)};
}

}  // namespace linefall::server
