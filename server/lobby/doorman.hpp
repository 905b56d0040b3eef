// Keeps out those who are banned, and slows those who guess passwords. Safe to call from any
// thread.
#pragma once

#include <map>
#include <mutex>
#include <string>

#include "server/lobby/lobby_options.hpp"
#include "server/lobby/rate_limit.hpp"
#include "server/lobby/visitor.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {

// Takes as long wherever the first difference is.
bool is_same_secret(const std::string& a, const std::string& b);

Refusal ban_notice(const std::string& reason);

// All but `bans` and `return_guess` throw Refusal.
class Doorman {
 public:
  // Both must outlive it.
  Doorman(const LobbyOptions& options, const CurrentPolicy& policy)
      : options_(options), policy_(policy), bans_(options.bans) {}

  // To the server. An admin's key is enough. Both log whom they turn away, and why.
  void admit(const Visitor& visitor, const std::string& password, Time now);
  void check_bans(const Visitor& visitor) const;

  // A guess is paid for before it is judged, so that many connections at once gain nothing.
  void take_guess(const std::string& address, Time now);
  // It was right after all.
  void return_guess(const std::string& address);

  BanList bans() const;
  // Neither changes anything unless the list could be kept.
  void ban(const BanList& added);
  void unban(const std::string& subject);
  // No ban is made or lifted while `read` runs. If it throws, nothing changes.
  void reload_bans(const std::function<BanList()>& read);

 private:
  void check_password(const std::string& address, const std::string& password, Time now);
  [[noreturn]] void turn_away(const Visitor& visitor, const Refusal& refusal) const;
  RateLimit& guesses_of(const std::string& address);
  void replace_bans(BanList bans);

  const LobbyOptions& options_;
  const CurrentPolicy& policy_;
  mutable std::mutex mutex_;
  BanList bans_;
  std::map<std::string, RateLimit> guesses_;
  RateLimit other_guesses_{guess_interval, max_guess_burst};  // For those that do not fit there.
  RateLimit sweeps_{guess_interval, 1};
};

}  // namespace linefall::server
