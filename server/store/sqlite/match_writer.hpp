// Puts a finished match in the database, with all that follows from it, in one transaction.
#pragma once

#include <cstdint>
#include <string>

#include "linefall/v1/records.pb.h"
#include "server/access/reserved_names.hpp"
#include "server/match/match_record.hpp"
#include "server/store/sqlite/records_file.hpp"

namespace linefall::server {

// The disk has it by the time this returns. A match that is there already changes nothing.
// Unless it is under embargo it is published too, and `names` then has its players' names.
v1::MatchSaved write_match(SQLite::Database& database, const MatchRecord& record,
                           std::int64_t replay_limit_bytes, ReservedNames& names);

// As the column matches.round_results holds them.
std::string packed_round_results(const v1::SetSummary& summary);

}  // namespace linefall::server
