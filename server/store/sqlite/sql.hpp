// Statements with their values bound, so that nobody's text is ever part of the SQL.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

namespace linefall::server::sql {

struct Blob {
  std::string_view bytes;
};

template <typename Value>
void bind_value(SQLite::Statement& statement, int index, const Value& value) {
  if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
    statement.bind(index, static_cast<std::int64_t>(value));
  } else if constexpr (std::is_same_v<Value, Blob>) {
    statement.bind(index, value.bytes.data(), static_cast<int>(value.bytes.size()));
  } else if constexpr (requires { value.has_value(); }) {
    if (value) bind_value(statement, index, *value);  // What is not bound is NULL.
  } else {
    statement.bind(index, value);
  }
}

template <typename... Values>
SQLite::Statement query(const SQLite::Database& database, const char* text,
                        const Values&... values) {
  SQLite::Statement statement(database, text);
  [[maybe_unused]] int index = 0;
  (bind_value(statement, ++index, values), ...);
  return statement;
}

// Gives the number of rows that it changed.
template <typename... Values>
int run(SQLite::Database& database, const char* text, const Values&... values) {
  return query(database, text, values...).exec();
}

// For so many rows that preparing the statement for each would be slow.
template <typename... Values>
void run_again(SQLite::Statement& statement, const Values&... values) {
  int index = 0;
  (bind_value(statement, ++index, values), ...);
  statement.exec();
  statement.reset();
}

// The first column of every row.
template <typename... Values>
std::vector<std::int64_t> numbers(const SQLite::Database& database, const char* text,
                                  const Values&... values) {
  std::vector<std::int64_t> column;
  SQLite::Statement rows = query(database, text, values...);
  while (rows.executeStep()) column.push_back(rows.getColumn(0).getInt64());
  return column;
}

// The first column of the first row.
template <typename... Values>
std::optional<std::int64_t> number(const SQLite::Database& database, const char* text,
                                   const Values&... values) {
  SQLite::Statement row = query(database, text, values...);
  if (!row.executeStep()) return std::nullopt;
  return row.getColumn(0).getInt64();
}

}  // namespace linefall::server::sql
