#include "server/access/access_control.hpp"

#include <fmt/core.h>

#include <utility>

#include "common/text/text.hpp"

namespace linefall::server {

void AccessControl::check_bans(const ClientInfo& client) const {
  if (const auto reason = ban_reason(client)) reject(client, ban_notice(*reason));
}

std::optional<std::string> AccessControl::ban_reason(const ClientInfo& client) const {
  if (policy_.is_admin(client)) return std::nullopt;
  const std::scoped_lock lock(mutex_);
  const auto ban = find_ban(bans_, client);
  if (ban != bans_.end()) return ban->second;
  const auto guest_ban = bans_.find(guest_ban_subject(client.address));
  if (client.is_guest() && guest_ban != bans_.end()) return guest_ban->second;
  return std::nullopt;
}

bool AccessControl::admit(const ClientInfo& client, const std::string& password, Time asked_at,
                          Time now) {
  check_bans(client);
  try {
    return passes(*policy_.get(), client, password, asked_at, now);
  } catch (const Refusal& refusal) {
    reject(client, refusal);
  }
}

PasswordCheck::Verdict AccessControl::judge_password(const std::string& address,
                                                     const std::string& guess, Time now) {
  const std::scoped_lock lock(mutex_);
  return password_check_.judge({.address = address}, guess, policy_.get()->password, now, now);
}

bool AccessControl::passes(const Policy& policy, const ClientInfo& client,
                           const std::string& password, Time asked_at, Time now) {
  if (policy.keys_only && client.is_guest() && !client.key.empty()) {
    throw Refusal(v1::ERROR_CODE_RECORDS_UNAVAILABLE, "server.keys_unreadable",
                  "this server takes no guests, and cannot read whose your key is: tell its host");
  }
  if (policy.keys_only && client.is_guest())
    throw Refusal(v1::ERROR_CODE_KEY_REQUIRED, "server.no_guests",
                  "this server takes no guests: connect with a key");
  if (policy.password.empty() || client.access != Access::none || policy.is_admin(client))
    return true;
  if (password.empty()) {
    throw Refusal(v1::ERROR_CODE_WRONG_SERVER_PASSWORD, "server.needs_password",
                  "this server needs a password");
  }
  const std::scoped_lock lock(mutex_);
  const auto verdict = password_check_.judge(client, password, policy.password, asked_at, now);
  if (verdict == PasswordCheck::Verdict::wrong) {
    throw Refusal(v1::ERROR_CODE_WRONG_SERVER_PASSWORD, "server.wrong_password",
                  "that is not this server's password");
  }
  return verdict == PasswordCheck::Verdict::right;
}

void AccessControl::reject(const ClientInfo& client, const Refusal& refusal) const {
  log_(printable(
      fmt::format("{} at {} was turned away: {}", client.name, client.address, refusal.what())));
  throw refusal;
}

BanList AccessControl::bans() const {
  const std::scoped_lock lock(mutex_);
  return bans_;
}

void AccessControl::ban(const BanList& added) {
  const std::scoped_lock lock(mutex_);
  BanList bans = added;
  bans.insert(bans_.begin(), bans_.end());
  if (bans.size() > max_bans) {
    throw Refusal(v1::ERROR_CODE_FULL, "admin.too_many_bans", "the limit is {} bans: lift some",
                  max_bans);
  }
  replace_bans(std::move(bans));
}

void AccessControl::unban(const std::string& subject) {
  const std::scoped_lock lock(mutex_);
  BanList bans = bans_;
  if (bans.erase(subject) + bans.erase(guest_ban_subject(subject)) == 0) {
    throw Refusal(v1::ERROR_CODE_INVALID, "admin.not_banned", "\"{}\" is not among the bans",
                  subject);
  }
  replace_bans(std::move(bans));
}

void AccessControl::reload_bans(const std::function<BanList()>& read) {
  const std::scoped_lock lock(mutex_);
  bans_ = read();
}

void AccessControl::replace_bans(BanList bans) {
  try {
    save_bans_(bans);
  } catch (const std::runtime_error& error) {
    throw Refusal(v1::ERROR_CODE_RECORDS_UNAVAILABLE, "admin.bans_unchanged",
                  "the bans are unchanged: {}", error.what());
  }
  bans_ = std::move(bans);
}

}  // namespace linefall::server
