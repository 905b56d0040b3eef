#include "server/store/sqlite/key_table.hpp"

#include <vector>

#include "server/store/sqlite/sql.hpp"

namespace linefall::server {
namespace {

std::vector<KeyRow> read_key_rows(const SQLite::Database& database) {
  std::vector<KeyRow> keys;
  if (!database.tableExists("player_keys")) return keys;  // It has yet to be migrated.
  SQLite::Statement rows = sql::query(
      database, "SELECT fingerprint, identity, own_identity, label, linked_at_ms FROM player_keys");
  while (rows.executeStep()) {
    keys.push_back({.fingerprint = rows.getColumn(0).getString(),
                    .owner = {rows.getColumn(1).getString(), rows.getColumn(2).getString()},
                    .label = rows.getColumn(3).getString(),
                    .linked_at_ms = rows.getColumn(4).getInt64()});
  }
  return keys;
}

void write_key_changes(SQLite::Database& database, const KeyChanges& changes) {
  for (const std::string& key : changes.removed)
    sql::run(database, "DELETE FROM player_keys WHERE fingerprint = ?", key);
  for (const KeyRow& row : changes.written) {
    sql::run(database, "REPLACE INTO player_keys VALUES (?, ?, ?, ?, ?)", row.fingerprint,
             row.owner.identity, row.owner.own_identity, row.label, row.linked_at_ms);
  }
}

// Nothing if the player has no records.
std::optional<std::string> recorded_name(const SQLite::Database& database,
                                         const std::string& identity) {
  SQLite::Statement row =
      sql::query(database, "SELECT name FROM players WHERE identity = ?", identity);
  if (!row.executeStep()) return std::nullopt;
  return row.getColumn(0).getString();
}

// It changes whenever another connection commits.
std::int64_t data_version_of(const SQLite::Database& database) {
  return *sql::number(database, "PRAGMA data_version");
}

}  // namespace

void KeyTable::load(const SQLite::Database& database) {
  const std::int64_t version = data_version_of(database);
  keys_.load(read_key_rows(database));
  data_version_ = version;
}

void KeyTable::load_without_writing(const std::filesystem::path& data_dir) {
  std::error_code error;
  if (!std::filesystem::exists(records_file(data_dir), error) && !error) {
    keys_.load({});
    return;
  }
  peek_at_records(
      data_dir, [this](const SQLite::Database& database) { keys_.load(read_key_rows(database)); });
}

void KeyTable::refresh(const SQLite::Database& database) {
  if (data_version_of(database) != data_version_) load(database);
}

v1::KeyList KeyTable::manage(SQLite::Database& database, const KeyRequest& request,
                             std::int64_t now_ms) {
  std::optional<WriteTransaction> transaction;
  if (request.kind != KeyRequest::Kind::list) transaction.emplace(database);
  refresh(database);
  const bool has_records = recorded_name(database, request.asker.identity).has_value();
  const KeyChanges changes = keys_.changes_for(request, has_records, now_ms);
  // Read before the commit, after which nothing may fail.
  const PlayerKey& player = request.kind == KeyRequest::Kind::link ? request.other : request.asker;
  const std::string name = recorded_name(database, player.identity).value_or("");
  if (transaction) {
    write_key_changes(database, changes);
    transaction->commit();
    keys_.apply(changes);
  }
  v1::KeyList list = keys_.list_for(request.asker.fingerprint);
  list.set_name(name);
  return list;
}

}  // namespace linefall::server
