// Which player each key belongs to, and the rules for linking and revoking keys. It mirrors the
// database in memory, so that no Hello waits for the disk. Safe to call from any thread.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "linefall/v1/keys.pb.h"
#include "server/base/client_info.hpp"
#include "server/base/key_request.hpp"

namespace linefall::server {

struct KeyRow {
  std::string fingerprint;
  KeyOwner owner;
  std::string label;
  std::int64_t linked_at_ms = 0;  // 0 for a player's first key.
};

struct KeyChanges {
  std::vector<KeyRow> written;       // Each replaces any row of its key.
  std::vector<std::string> removed;  // Fingerprints.
};

class LinkedKeys {
 public:
  void load(const std::vector<KeyRow>& rows);
  bool is_empty() const;

  // Nothing until they are loaded.
  std::optional<KeyOwner> owner_of(const std::string& key) const;
  // Of the player whose key it is.
  v1::KeyList list_for(const std::string& key) const;

  // What a request would change. `has_records` is about the asker's identity. Throws Refusal.
  KeyChanges changes_for(const KeyRequest& request, bool has_records, std::int64_t now_ms) const;
  void apply(const KeyChanges& changes);

 private:
  // The mutex must be held for these.
  KeyRow row_of(const std::string& key) const;
  int count_keys(const std::string& identity) const;
  KeyChanges link(const KeyRequest& request, bool has_records, std::int64_t now_ms) const;
  KeyChanges revoke(const KeyRequest& request) const;
  void insert(const KeyRow& row);
  void erase(const std::string& key);

  mutable std::mutex mutex_;
  bool is_loaded_ = false;
  // By fingerprint. A key that was never linked has none, and is its own player.
  std::unordered_map<std::string, KeyRow> rows_;
  std::map<std::string, std::set<std::string>> keys_;  // Of the rows, by identity.
};

}  // namespace linefall::server
