#include "server/store/sqlite/records_file.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include "common/files/atomic_file.hpp"
#include "server/store/sqlite/schema.hpp"
#include "server/store/sqlite/sql.hpp"

namespace linefall::server {
namespace {

namespace fs = std::filesystem;

constexpr int application_id = 0x4C46'5243;  // "LFRC"
// With less than this left, an I/O error is taken to mean that the disk is full.
constexpr std::int64_t nearly_no_bytes = std::int64_t{64} * 1024;

[[noreturn]] void refuse_records(const std::string& file, std::string_view cause) {
  throw UnusableRecords(fmt::format("cannot use {}: {}", file, cause));
}

[[noreturn]] void refuse_as_damaged(const std::string& file, std::string_view detail) {
  refuse_records(file, fmt::format("it is damaged ({}). Restore a backup, or move it away to start "
                                   "with no records",
                                   detail));
}

// SQLite takes UTF-8, which a path's own string is not on Windows.
std::string utf8_of(const fs::path& path) {
  const std::u8string text = fs::absolute(path).u8string();
  return {text.begin(), text.end()};
}

void set_checkpoint_on_close(const SQLite::Database& database, bool is_on) {
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, is_on ? 0 : 1, nullptr);
}

int schema_version(const SQLite::Database& database) {
  const std::int64_t version = *sql::number(database, "PRAGMA user_version");
  if (version < 0) refuse_as_damaged(database.getFilename(), "its schema has no number");
  if (version > std::ssize(migrations())) {
    refuse_records(database.getFilename(),
                   fmt::format("it is from a newer Linefall (schema {}; this one reads up to {}). "
                               "Update this one",
                               version, migrations().size()));
  }
  return static_cast<int>(version);
}

void check_records(SQLite::Database& database) {
  // Or merely closing a file that is refused would write to it.
  set_checkpoint_on_close(database, false);
  const SQLite::Transaction snapshot(database);
  const bool is_new = sql::number(database, "SELECT count(*) FROM sqlite_schema") == 0;
  if (!is_new && sql::number(database, "PRAGMA application_id") != application_id) {
    refuse_records(database.getFilename(), "it is some other program's database");
  }
  schema_version(database);
  const std::string verdict = database.execAndGet("PRAGMA quick_check(1)").getString();
  if (verdict != "ok") {
    refuse_as_damaged(database.getFilename(), verdict.substr(verdict.rfind('\n') + 1));
  }
  set_checkpoint_on_close(database, true);
}

void configure(SQLite::Database& database) {
  database.exec(fmt::format("PRAGMA page_size = {}", database_page_bytes));
  database.exec(R"sql(
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;  -- A commit returns once the disk has it,
    PRAGMA fullfsync = ON;      -- on macOS too.
    PRAGMA journal_size_limit = 8388608;
    PRAGMA secure_delete = FAST;  -- Or removing old replays would write as much again.
    PRAGMA temp_store = MEMORY;   -- The data folder may be the only one that can be written.
    PRAGMA foreign_keys = ON;
  )sql");
}

void migrate(SQLite::Database& database, const MigrationListener& on_migration) {
  const int version = schema_version(database);
  if (version == std::ssize(migrations())) return;
  if (version > 0) on_migration(version, static_cast<int>(migrations().size()));
  SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
  // Asked again, since another process may have had the lock first.
  for (const Migration& step : migrations().subspan(schema_version(database))) {
    database.exec(step.sql);
    if (step.finish != nullptr) step.finish(database);
  }
  database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id,
                            migrations().size()));
  transaction.commit();
}

}  // namespace

fs::path records_file(const fs::path& data_dir) { return data_dir / "records.sqlite"; }

std::unique_ptr<SQLite::Database> open_private_database(const fs::path& file,
                                                        std::chrono::milliseconds lock_wait) {
  auto database = std::make_unique<SQLite::Database>(utf8_of(file),
                                                     SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                     static_cast<int>(lock_wait.count()));
  // It will hold private rooms' matches.
  if (fs::is_empty(file)) make_file_private(file);
  return database;
}

std::unique_ptr<SQLite::Database> open_records(const fs::path& data_dir,
                                               std::chrono::milliseconds lock_wait,
                                               const MigrationListener& on_migration) {
  const fs::path file = records_file(data_dir);
  try {
    fs::create_directories(data_dir);
    auto database = open_private_database(file, lock_wait);
    check_records(*database);
    if (sqlite3_db_readonly(database->getHandle(), "main") == 1) {
      refuse_records(file.string(), "this user may not write to it");
    }
    configure(*database);
    migrate(*database, on_migration);
    return database;
  } catch (const fs::filesystem_error& error) {
    refuse_records(file.string(), error.code().message());
  } catch (const SQLite::Exception& error) {
    const int code = error.getErrorCode();
    if (code == SQLITE_FULL || code == SQLITE_IOERR || code == SQLITE_BUSY) throw;
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
      refuse_as_damaged(file.string(), error.what());
    refuse_records(file.string(), error.what());
  }
}

void peek_at_records(const fs::path& data_dir,
                     const std::function<void(const SQLite::Database&)>& read) {
  // The first works beside another program. The second needs no shared-memory file.
  for (const char* locking : {"PRAGMA locking_mode = NORMAL", "PRAGMA locking_mode = EXCLUSIVE"}) {
    try {
      SQLite::Database database(utf8_of(records_file(data_dir)), SQLite::OPEN_READWRITE);
      set_checkpoint_on_close(database, false);
      database.exec(locking);
      schema_version(database);
      read(database);
      return;
    } catch (const std::runtime_error&) {
      continue;  // Opening them has reported the cause.
    }
  }
}

WriteTransaction::WriteTransaction(SQLite::Database& database)
    : transaction_(
          std::make_unique<SQLite::Transaction>(database, SQLite::TransactionBehavior::IMMEDIATE)) {
  schema_version(database);
}

WriteTransaction::~WriteTransaction() = default;

void WriteTransaction::commit() { transaction_->commit(); }

std::int64_t free_disk_bytes(const fs::path& path) {
  std::error_code is_unknown;
  const fs::space_info space = fs::space(path, is_unknown);
  return is_unknown ? 0 : static_cast<std::int64_t>(space.available);
}

std::optional<Message> passing_cause(const std::exception& error, const fs::path& data_dir) {
  const auto* const sqlite = dynamic_cast<const SQLite::Exception*>(&error);
  if (sqlite == nullptr) return std::nullopt;
  auto disk_full = Message("records.disk_full", "the disk is full");
  switch (sqlite->getErrorCode()) {
    case SQLITE_BUSY: return Message("records.locked", "the database is locked by another program");
    case SQLITE_FULL: return disk_full;
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
      return free_disk_bytes(data_dir) < nearly_no_bytes ? disk_full : message_of(error);
    case SQLITE_READONLY:
    case SQLITE_NOMEM: return message_of(error);
    default: return std::nullopt;
  }
}

void back_up_records(const fs::path& data_dir, const fs::path& copy) {
  const fs::path file = records_file(data_dir);
  const auto failure = [&](std::string_view cause) {
    return std::runtime_error(
        fmt::format("cannot copy {} to {}: {}", file.string(), copy.string(), cause));
  };
  try {
    if (!fs::exists(file)) throw failure("there are no records: is that the server's --data-dir?");
    if (fs::exists(copy)) throw failure("that file exists, and a backup never replaces one");
    SQLite::Database database(utf8_of(file), SQLite::OPEN_READWRITE,
                              static_cast<int>(default_lock_wait.count()));
    check_records(database);
    const AtomicFile draft(copy);
    sql::run(database, "VACUUM INTO ?", utf8_of(draft.path()));
    draft.make_private();
    draft.publish();
  } catch (const SQLite::Exception& error) {
    throw failure(error.what());
  } catch (const std::system_error& error) {
    throw failure(error.code().message());
  }
}

}  // namespace linefall::server
