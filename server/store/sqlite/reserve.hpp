// A fallback file for results that cannot be written to the records, so that they survive a stop.
// It is a second SQLite file, whose free pages and journal are written in advance.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "server/match/match_record.hpp"
#include "server/store/sqlite/records_file.hpp"

namespace linefall::server {

inline constexpr std::int64_t default_reserve_bytes = std::int64_t{4} * 1024 * 1024;

std::filesystem::path reserve_file(const std::filesystem::path& data_dir);

// For one thread at a time. Each function throws std::runtime_error.
class Reserve {
 public:
  // Makes the file if it is missing.
  explicit Reserve(const std::filesystem::path& data_dir);
  Reserve(const Reserve&) = delete;
  Reserve& operator=(const Reserve&) = delete;
  ~Reserve();

  // To `bytes`, or to a quarter of the disk's free space if that is less.
  void grow(std::int64_t bytes);

  // Oldest first.
  std::vector<MatchRecord> results() const;
  // Leaves out the tapes if they would take from the half that is kept for bare results.
  void add(const MatchRecord& record);
  void remove(const std::string& match_id);

 private:
  std::int64_t file_bytes() const;
  std::int64_t unused_bytes() const;
  void insert(const MatchRecord& record);

  std::filesystem::path file_;
  std::unique_ptr<SQLite::Database> database_;
};

}  // namespace linefall::server
