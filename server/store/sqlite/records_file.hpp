// The file that holds the records: opening it, bringing it up to date, and copying it.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/text/message.hpp"
#include "server/store/database.hpp"

namespace SQLite {
class Database;
class Transaction;
}  // namespace SQLite

namespace linefall::server {

inline constexpr int database_page_bytes = 4096;
// For another process on the same folder.
inline constexpr std::chrono::milliseconds default_lock_wait{2000};

// Gets the old and the new schema's numbers, before existing records are migrated.
using MigrationListener = std::function<void(int, int)>;

std::filesystem::path records_file(const std::filesystem::path& data_dir);

// Makes it if it is missing. Throws UnusableRecords, having changed nothing in it, or else
// SQLite::Exception for what may pass, such as a full disk.
std::unique_ptr<SQLite::Database> open_records(
    const std::filesystem::path& data_dir, std::chrono::milliseconds lock_wait = default_lock_wait,
    const MigrationListener& on_migration = [](int /*from*/, int /*to*/) {});

// Reads the records as they are, even on a disk that has no space at all. If they cannot be read,
// `read` is not called or does not finish, and nothing is thrown.
void peek_at_records(const std::filesystem::path& data_dir,
                     const std::function<void(const SQLite::Database&)>& read);

// Any SQLite file. If it is new, only its owner may read it.
std::unique_ptr<SQLite::Database> open_private_database(const std::filesystem::path& file,
                                                        std::chrono::milliseconds lock_wait);

// Holds the write lock on the records, and rolls back unless it is committed.
class WriteTransaction {
 public:
  // Throws UnusableRecords if a newer Linefall has migrated them since they were opened.
  explicit WriteTransaction(SQLite::Database& database);
  WriteTransaction(const WriteTransaction&) = delete;
  WriteTransaction& operator=(const WriteTransaction&) = delete;
  ~WriteTransaction();

  void commit();

 private:
  std::unique_ptr<SQLite::Transaction> transaction_;
};

// On the disk that has `path`, for this user. 0 if the system does not tell.
std::int64_t free_disk_bytes(const std::filesystem::path& path);

// In a few words, the cause of an error that may pass, such as a full disk. Nothing for any other.
std::optional<Message> passing_cause(const std::exception& error,
                                     const std::filesystem::path& data_dir);

// Copies the records as they are at one moment, even while a server writes to them.
// Throws std::runtime_error, as it does if `copy` exists.
void back_up_records(const std::filesystem::path& data_dir, const std::filesystem::path& copy);

}  // namespace linefall::server
