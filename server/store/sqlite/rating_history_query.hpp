// Reads a player's rating history. Throws SQLite::Exception if it cannot.
#pragma once

#include <string>

#include "server/store/rating_history.hpp"
#include "server/store/sqlite/records_file.hpp"

namespace linefall::server {

RatingHistory read_rating_history(const SQLite::Database& database, const std::string& identity);

}  // namespace linefall::server
