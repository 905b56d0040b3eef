#include "server/lobby/doorman.hpp"

#include <fmt/core.h>
#include <openssl/crypto.h>

#include <utility>

#include "common/text/text.hpp"

namespace linefall::server {

bool is_same_secret(const std::string& a, const std::string& b) {
  return a.size() == b.size() && CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0;
}

Refusal ban_notice(const std::string& reason) {
  return {v1::ERROR_CODE_EXPELLED, reason.empty() ? "you are banned from this server"
                                                  : "you are banned from this server: " + reason};
}

void Doorman::check_bans(const Visitor& visitor) const {
  if (policy_.is_admin(visitor.identity)) return;
  std::unique_lock lock(mutex_);
  auto ban = bans_.find(visitor.identity);
  if (ban == bans_.end()) ban = bans_.find(visitor.address);
  if (ban == bans_.end()) return;
  const Refusal notice = ban_notice(ban->second);
  lock.unlock();
  turn_away(visitor, notice);
}

void Doorman::admit(const Visitor& visitor, const std::string& password, Time now) {
  check_bans(visitor);
  if (policy_.get()->password.empty() || policy_.is_admin(visitor.identity)) return;
  try {
    check_password(visitor.address, password, now);
  } catch (const Refusal& refusal) {
    turn_away(visitor, refusal);
  }
}

void Doorman::check_password(const std::string& address, const std::string& password, Time now) {
  if (password.empty()) {
    throw Refusal(v1::ERROR_CODE_WRONG_SERVER_PASSWORD, "this server needs a password");
  }
  take_guess(address, now);
  if (!is_same_secret(password, policy_.get()->password)) {
    throw Refusal(v1::ERROR_CODE_WRONG_SERVER_PASSWORD, "that is not this server's password");
  }
  return_guess(address);
}

void Doorman::turn_away(const Visitor& visitor, const Refusal& refusal) const {
  options_.log(printable(
      fmt::format("{} at {} was turned away: {}", visitor.name, visitor.address, refusal.what())));
  throw refusal;
}

void Doorman::take_guess(const std::string& address, Time now) {
  const std::scoped_lock lock(mutex_);
  if (sweeps_.take(now)) {
    std::erase_if(guesses_, [now](const auto& entry) { return entry.second.is_rested(now); });
  }
  if (guesses_.size() < max_guessing_addresses) {
    guesses_.try_emplace(address, guess_interval, max_guess_burst);
  }
  if (guesses_of(address).take(now)) return;
  throw Refusal(v1::ERROR_CODE_TOO_FAST,
                fmt::format("too many wrong passwords have come from your address: wait {} s",
                            guess_interval / std::chrono::seconds{1}));
}

void Doorman::return_guess(const std::string& address) {
  const std::scoped_lock lock(mutex_);
  guesses_of(address).give_back();
}

RateLimit& Doorman::guesses_of(const std::string& address) {
  const auto found = guesses_.find(address);
  return found == guesses_.end() ? other_guesses_ : found->second;
}

BanList Doorman::bans() const {
  const std::scoped_lock lock(mutex_);
  return bans_;
}

void Doorman::ban(const BanList& added) {
  const std::scoped_lock lock(mutex_);
  BanList bans = added;
  bans.insert(bans_.begin(), bans_.end());
  if (bans.size() > max_bans) {
    throw Refusal(v1::ERROR_CODE_FULL, fmt::format("the limit is {} bans: lift some", max_bans));
  }
  replace_bans(std::move(bans));
}

void Doorman::unban(const std::string& subject) {
  const std::scoped_lock lock(mutex_);
  BanList bans = bans_;
  if (bans.erase(subject) == 0) {
    throw Refusal(v1::ERROR_CODE_INVALID, fmt::format("\"{}\" is not among the bans", subject));
  }
  replace_bans(std::move(bans));
}

void Doorman::reload_bans(const std::function<BanList()>& read) {
  const std::scoped_lock lock(mutex_);
  bans_ = read();
}

void Doorman::replace_bans(BanList bans) {
  try {
    options_.keep_bans(bans);
  } catch (const std::runtime_error& error) {
    throw Refusal(v1::ERROR_CODE_RECORDS_UNAVAILABLE,
                  fmt::format("the bans are unchanged: {}", error.what()));
  }
  bans_ = std::move(bans);
}

}  // namespace linefall::server
