// Keeps the replays within their limit: which one is evicted next, and which are pinned.
// docs/hosting.md gives the order. Each function runs within the caller's transaction.
#pragma once

#include <cstdint>
#include <string>

#include "linefall/v1/admin.pb.h"
#include "server/store/sqlite/records_file.hpp"

namespace linefall::server {

// Shares of the limit on replays.
inline constexpr int owner_share_divisor = 8;      // One key's, or one guest name's.
inline constexpr int newcomers_share_divisor = 4;  // Of all guests and new keys together.
inline constexpr int valued_share_factor = 2;      // For rated matches and bests that were played.
inline constexpr int pinned_share_divisor = 2;
inline constexpr std::int64_t new_key_ms = std::int64_t{24} * 60 * 60 * 1000;

// Evicts others as far as it must. `file` is empty for a match without a replay.
void keep_replay(SQLite::Database& database, std::int64_t number, const std::string& file,
                 std::int64_t limit_bytes);

// For a match that may have become a best, or ceased to be one.
void update_replay_tier(SQLite::Database& database, std::int64_t number);

// Throws Refusal.
void pin_replay(SQLite::Database& database, const v1::AdminOrder::Pin& order,
                std::int64_t limit_bytes);
bool is_pinned(const SQLite::Database& database, std::int64_t number);

}  // namespace linefall::server
