// The settings that a reload can change while the server runs.
#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/rules/presets.hpp"
#include "common/wire/limits.hpp"
#include "server/base/client_info.hpp"

namespace linefall::server {

inline std::set<std::string> default_rated_presets() { return {"league", "pit", "standard"}; }

struct Policy {
  std::vector<Preset> presets = built_in_presets();
  std::set<std::string> rated_presets = default_rated_presets();
  std::string motd;
  std::string password;  // Empty for none.
  // With a password: what stands in for it in a browser's cookie, and for those who only watch.
  std::string session_token;
  std::string view_token;
  std::set<std::string> admins;  // Identities.
  bool keys_only = false;
  int max_rooms = default_max_rooms;
  std::string public_url;           // Without a final slash. Empty if the host has not said.
  std::filesystem::path downloads;  // The folder that the front page offers. Empty for none.

  // Not by `key`: a first key that was revoked still has the fingerprint that names its player.
  bool is_admin(const ClientInfo& client) const {
    return !client.is_view_only() &&
           (admins.contains(client.identity) || admins.contains(client.own_identity));
  }
};

// Holds the present Policy. Safe to call from any thread.
class CurrentPolicy {
 public:
  explicit CurrentPolicy(Policy policy) { set(std::move(policy)); }

  // A snapshot, which no reload changes.
  std::shared_ptr<const Policy> get() const {
    const std::scoped_lock lock(mutex_);
    return policy_;
  }

  void set(Policy policy) {
    auto next = std::make_shared<const Policy>(std::move(policy));
    const std::scoped_lock lock(mutex_);
    policy_ = std::move(next);
  }

  bool is_admin(const ClientInfo& client) const { return get()->is_admin(client); }

 private:
  mutable std::mutex mutex_;
  std::shared_ptr<const Policy> policy_;
};

}  // namespace linefall::server
