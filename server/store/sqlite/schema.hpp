// The tables of the records, as numbered migrations.
#pragma once

#include <span>

#include "server/store/sqlite/records_file.hpp"

namespace linefall::server {

struct Migration {
  const char* sql;
  void (*finish)(SQLite::Database&) = nullptr;  // What SQL alone cannot do.
};

// The one at index N turns schema N into schema N + 1; a new database is schema 0.
// One that has been released never changes: add another.
std::span<const Migration> migrations();

}  // namespace linefall::server
