// Decides who may connect: bans, the server's password, and whether guests are taken. Safe to call
// from any thread.
#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "server/access/bans.hpp"
#include "server/access/password_check.hpp"
#include "server/base/client_info.hpp"
#include "server/base/policy.hpp"
#include "server/base/runtime.hpp"

namespace linefall::server {

// All but `bans` and `ban_reason` throw Refusal.
class AccessControl {
 public:
  // `policy` must outlive it.
  AccessControl(const CurrentPolicy& policy, BanList bans, SaveBans save_bans, Log log)
      : policy_(policy),
        save_bans_(std::move(save_bans)),
        log_(std::move(log)),
        bans_(std::move(bans)) {}

  // False if the password must wait its turn: ask again shortly. An admin's key is enough. Both log
  // whom they turn away, and why.
  bool admit(const ClientInfo& client, const std::string& password, Time asked_at, Time now);
  // For HTTP, where nobody waits: Verdict::wait means that the address has guessed too often.
  PasswordCheck::Verdict judge_password(const std::string& address, const std::string& guess,
                                        Time now);
  void check_bans(const ClientInfo& client) const;
  // Nothing if the client is not banned.
  std::optional<std::string> ban_reason(const ClientInfo& client) const;

  BanList bans() const;
  // Neither changes anything unless the list could be kept.
  void ban(const BanList& added);
  // For an address it also lifts the ban on its guests.
  void unban(const std::string& subject);
  // No ban is made or lifted while `read` runs. If it throws, nothing changes.
  void reload_bans(const std::function<BanList()>& read);

 private:
  bool passes(const Policy& policy, const ClientInfo& client, const std::string& password,
              Time asked_at, Time now);
  [[noreturn]] void reject(const ClientInfo& client, const Refusal& refusal) const;
  void replace_bans(BanList bans);

  const CurrentPolicy& policy_;
  SaveBans save_bans_;
  Log log_;
  mutable std::mutex mutex_;
  BanList bans_;
  PasswordCheck password_check_;
};

}  // namespace linefall::server
