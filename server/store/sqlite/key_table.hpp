// The linked keys in the records, and their copy in memory.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "server/access/linked_keys.hpp"
#include "server/store/sqlite/records_file.hpp"

namespace linefall::server {

// One thread at a time may use it, but for `owner_of`.
class KeyTable {
 public:
  void load(const SQLite::Database& database);
  // For records that cannot be opened for writing yet, as on a full disk. It throws nothing.
  void load_without_writing(const std::filesystem::path& data_dir);
  // Loads them again if another program has written to the records.
  void refresh(const SQLite::Database& database);

  bool is_empty() const { return keys_.is_empty(); }
  // Nothing until they are loaded.
  std::optional<KeyOwner> owner_of(const std::string& key) const { return keys_.owner_of(key); }
  // Throws Refusal or SQLite::Exception, having changed nothing.
  v1::KeyList manage(SQLite::Database& database, const KeyRequest& request, std::int64_t now_ms);

 private:
  LinkedKeys keys_;
  std::int64_t data_version_ = 0;
};

}  // namespace linefall::server
