#include "server/store/sqlite/reserve.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "server/store/sqlite/sql.hpp"

namespace linefall::server {
namespace {

constexpr int reserve_format_version = 1;
constexpr int free_space_divisor = 4;
// A free page that is reused is not journalled, so no transaction needs half of this.
constexpr std::int64_t journal_bytes = std::int64_t{128} * 1024;

constexpr const char* reserve_schema = R"sql(
CREATE TABLE IF NOT EXISTS results (
  position        INTEGER PRIMARY KEY,
  match_id        TEXT NOT NULL,
  room            TEXT NOT NULL,
  public          INTEGER NOT NULL,
  embargo_seconds INTEGER NOT NULL,
  custom_rules    INTEGER NOT NULL,
  rated           INTEGER NOT NULL,
  has_tapes       INTEGER NOT NULL,
  replay          BLOB NOT NULL     -- A linefall.v1.Replay.
) STRICT;
CREATE TABLE IF NOT EXISTS padding (bytes BLOB NOT NULL) STRICT; -- Empty but while the file grows.
)sql";

}  // namespace

std::filesystem::path reserve_file(const std::filesystem::path& data_dir) {
  return data_dir / "unsaved.sqlite";
}

Reserve::Reserve(const std::filesystem::path& data_dir)
    : file_(reserve_file(data_dir)), database_(open_private_database(file_, default_lock_wait)) {
  const std::int64_t version = *sql::number(*database_, "PRAGMA user_version");
  if (version > reserve_format_version) throw std::runtime_error("it is from a newer Linefall");
  database_->exec(fmt::format("PRAGMA page_size = {}", database_page_bytes));
  database_->exec(R"sql(
    PRAGMA journal_mode = PERSIST;  -- The journal keeps its space,
    PRAGMA journal_size_limit = -1;
    PRAGMA auto_vacuum = NONE;      -- and so does the file.
    PRAGMA secure_delete = FAST;    -- Or a deleted result would go through the journal.
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA temp_store = MEMORY;
  )sql");
  if (version == reserve_format_version) return;
  SQLite::Transaction transaction(*database_, SQLite::TransactionBehavior::IMMEDIATE);
  database_->exec(reserve_schema);
  database_->exec(fmt::format("PRAGMA user_version = {}", reserve_format_version));
  transaction.commit();
}

Reserve::~Reserve() = default;

// Each statement is a transaction of its own: SQLite does not write a page that is freed in the
// transaction that added it.
void Reserve::grow(std::int64_t bytes) {
  std::error_code is_missing;
  const auto journal_has =
      std::filesystem::file_size(std::filesystem::path(file_) += "-journal", is_missing);
  if (is_missing || journal_has < std::uintmax_t{journal_bytes}) {
    sql::run(*database_, "INSERT INTO padding VALUES (zeroblob(?))", journal_bytes);
    database_->exec("UPDATE padding SET bytes = randomblob(length(bytes))");
  }
  const std::int64_t wanted =
      std::min(bytes, (free_disk_bytes(file_) + file_bytes()) / free_space_divisor);
  if (file_bytes() < wanted) {
    sql::run(*database_, "INSERT INTO padding VALUES (zeroblob(?))",
             wanted - file_bytes() + unused_bytes());
  }
  if (sql::number(*database_, "SELECT 1 FROM padding")) database_->exec("DELETE FROM padding");
}

std::vector<MatchRecord> Reserve::results() const {
  std::vector<MatchRecord> records;
  SQLite::Statement row = sql::query(*database_, "SELECT * FROM results ORDER BY position");
  while (row.executeStep()) {
    MatchRecord& record = records.emplace_back();
    if (!record.replay.ParseFromString(row.getColumn("replay").getString()) ||
        record.replay.rounds().empty()) {
      throw std::runtime_error("it is damaged");
    }
    record.has_tapes = row.getColumn("has_tapes").getInt() != 0;
    record.room = row.getColumn("room").getString();
    record.is_public = row.getColumn("public").getInt() != 0;
    record.embargo = std::chrono::seconds{row.getColumn("embargo_seconds").getInt64()};
    record.has_custom_rules = row.getColumn("custom_rules").getInt() != 0;
    record.is_rated = row.getColumn("rated").getInt() != 0;
  }
  return records;
}

void Reserve::add(const MatchRecord& record) {
  const auto bytes = static_cast<std::int64_t>(record.replay.ByteSizeLong());
  if (unused_bytes() + free_disk_bytes(file_) - bytes >= file_bytes() / 2) {
    try {
      insert(record);
      return;
    } catch (const SQLite::Exception&) {
      // Free space need not be usable, as under a quota. The bare result may still fit.
      if (!record.has_tapes) throw;
    }
  }
  MatchRecord bare = record;
  bare.drop_tapes();
  insert(bare);
}

void Reserve::remove(const std::string& match_id) {
  sql::run(*database_, "DELETE FROM results WHERE match_id = ?", match_id);
}

std::int64_t Reserve::file_bytes() const {
  return *sql::number(*database_, "PRAGMA page_count") * database_page_bytes;
}

std::int64_t Reserve::unused_bytes() const {
  return *sql::number(*database_, "PRAGMA freelist_count") * database_page_bytes;
}

void Reserve::insert(const MatchRecord& record) {
  sql::run(*database_, R"sql(
    INSERT INTO results (match_id, room, public, embargo_seconds, custom_rules, rated, has_tapes,
                         replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?))sql",
           record.replay.match_id(), record.room, record.is_public, record.embargo.count(),
           record.has_custom_rules, record.is_rated, record.has_tapes,
           sql::Blob{record.replay.SerializeAsString()});
}

}  // namespace linefall::server
