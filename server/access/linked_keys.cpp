#include "server/access/linked_keys.hpp"

#include <algorithm>
#include <tuple>

#include "common/wire/limits.hpp"
#include "server/access/crypto.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {

void LinkedKeys::load(const std::vector<KeyRow>& rows) {
  const std::scoped_lock lock(mutex_);
  rows_.clear();
  keys_.clear();
  for (const KeyRow& row : rows) insert(row);
  is_loaded_ = true;
}

bool LinkedKeys::is_empty() const {
  const std::scoped_lock lock(mutex_);
  return rows_.empty();
}

std::optional<KeyOwner> LinkedKeys::owner_of(const std::string& key) const {
  const std::scoped_lock lock(mutex_);
  if (!is_loaded_) return std::nullopt;
  return row_of(key).owner;
}

v1::KeyList LinkedKeys::list_for(const std::string& key) const {
  const std::scoped_lock lock(mutex_);
  v1::KeyList list;
  list.set_identity(row_of(key).owner.identity);
  std::vector<KeyRow> rows{row_of(key)};
  if (rows_.contains(key)) {
    for (const std::string& other : keys_.at(list.identity())) {
      if (other != key) rows.push_back(row_of(other));
    }
  }
  std::ranges::sort(rows, {},
                    [](const KeyRow& row) { return std::tie(row.linked_at_ms, row.fingerprint); });
  for (const KeyRow& row : rows) {
    v1::KeyList::Key& entry = *list.add_keys();
    entry.set_fingerprint(row.fingerprint);
    entry.set_label(row.label);
    entry.set_linked_at_ms(row.linked_at_ms);
    entry.set_current(row.fingerprint == key);
  }
  return list;
}

KeyChanges LinkedKeys::changes_for(const KeyRequest& request, bool has_records,
                                   std::int64_t now_ms) const {
  const std::scoped_lock lock(mutex_);
  // Or two keys that revoke each other at once would both succeed.
  if (row_of(request.asker.fingerprint).owner.identity != request.asker.identity) {
    throw Refusal(v1::ERROR_CODE_WRONG_STATE, "keys.changed",
                  "this device has just been linked or revoked: connect again");
  }
  if (request.kind == KeyRequest::Kind::link) return link(request, has_records, now_ms);
  return request.kind == KeyRequest::Kind::revoke ? revoke(request) : KeyChanges{};
}

KeyChanges LinkedKeys::link(const KeyRequest& request, bool has_records,
                            std::int64_t now_ms) const {
  KeyRow joining = row_of(request.asker.fingerprint);
  KeyRow maker = row_of(request.other.fingerprint);
  const std::string& player = request.other.identity;
  if (maker.owner.identity != player) {
    throw Refusal(v1::ERROR_CODE_WRONG_PROOF, "keys.maker_changed",
                  "the device that made that code has been linked or revoked since");
  }
  if (joining.owner.identity == player) {
    throw Refusal(v1::ERROR_CODE_INVALID, "keys.own_code",
                  "this device is that player already: enter the code on the other device");
  }
  // Its other keys would be left behind, or its player would have no key at all.
  if (joining.owner.identity != joining.owner.own_identity ||
      count_keys(joining.owner.identity) > 1) {
    throw Refusal(v1::ERROR_CODE_WRONG_STATE, "keys.already_linked",
                  "this device is linked already: make a code here and enter it on the other "
                  "device, or revoke the links first");
  }
  if (count_keys(player) >= max_keys_per_player) {
    throw Refusal(v1::ERROR_CODE_FULL, "keys.player_full",
                  "a player may have {} devices: revoke one first", max_keys_per_player);
  }
  const auto new_rows =
      std::ranges::count_if(std::set{joining.fingerprint, maker.fingerprint},
                            [this](const std::string& key) { return !rows_.contains(key); });
  if (rows_.size() + static_cast<std::size_t>(new_rows) > max_linked_keys) {
    throw Refusal(v1::ERROR_CODE_FULL, "keys.server_full",
                  "this server has reached its limit of {} linked devices", max_linked_keys);
  }
  if (has_records && !request.leaves_records) {
    throw Refusal(v1::ERROR_CODE_HAS_RECORDS, "keys.has_records",
                  "this device has records of its own, which the other player would not get");
  }
  joining.owner.identity = player;
  joining.label = request.asker.label;
  joining.linked_at_ms = now_ms;
  if (maker.label.empty()) maker.label = request.other.label;
  return {.written = {maker, joining}};
}

KeyChanges LinkedKeys::revoke(const KeyRequest& request) const {
  const KeyRow row = row_of(request.other.fingerprint);
  if (row.fingerprint == request.asker.fingerprint) {
    throw Refusal(v1::ERROR_CODE_INVALID, "keys.in_use",
                  "a device cannot revoke itself: do it from another of your devices");
  }
  if (!rows_.contains(row.fingerprint) || row.owner.identity != request.asker.identity)
    throw Refusal(v1::ERROR_CODE_INVALID, "keys.not_yours", "that is not one of your keys");
  std::string own = row.owner.own_identity;
  // The player keeps the identity of their first key, so that key needs one that no key has.
  if (own == row.owner.identity) own = sha256_hex("linefall revoked key " + own);
  if (own == row.fingerprint) return {.removed = {row.fingerprint}};
  return {.written = {KeyRow{.fingerprint = row.fingerprint, .owner = {own, own}}}};
}

void LinkedKeys::apply(const KeyChanges& changes) {
  const std::scoped_lock lock(mutex_);
  for (const std::string& key : changes.removed) erase(key);
  for (const KeyRow& row : changes.written) insert(row);
}

KeyRow LinkedKeys::row_of(const std::string& key) const {
  const auto found = rows_.find(key);
  return found == rows_.end() ? KeyRow{.fingerprint = key, .owner = {key, key}} : found->second;
}

int LinkedKeys::count_keys(const std::string& identity) const {
  const auto found = keys_.find(identity);
  return found == keys_.end() ? 1 : static_cast<int>(found->second.size());
}

void LinkedKeys::insert(const KeyRow& row) {
  erase(row.fingerprint);
  rows_[row.fingerprint] = row;
  keys_[row.owner.identity].insert(row.fingerprint);
}

void LinkedKeys::erase(const std::string& key) {
  const auto entry = rows_.extract(key);
  if (entry.empty()) return;
  const auto others = keys_.find(entry.mapped().owner.identity);
  others->second.erase(key);
  if (others->second.empty()) keys_.erase(others);
}

}  // namespace linefall::server
