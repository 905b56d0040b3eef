// The one-time codes by which a key joins a player. They are only in memory. Safe to call from any
// thread.
//
// There are 20^10 codes, about 10^13. In the 300 s that one lives, an address can try 30 + 30 of
// them. At most 10,000 addresses are counted apart and the rest share one count, so all addresses
// together get 600,060 tries: one chance in 17 million at a given code.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <string_view>

#include "server/base/address_rate_limits.hpp"
#include "server/base/client_info.hpp"

namespace linefall::server {

// As in RFC 8628: no vowels, so that no code spells a word, and no digits to mistake for letters.
inline constexpr std::string_view link_code_alphabet = "BCDFGHJKLMNPQRSTVWXZ";

class LinkCodes {
 public:
  struct Offer {
    std::string letters;
    ClientInfo maker;
    std::string label;  // Of the maker's key.
    Time expires_at{};
  };

  // Gives the code as it is shown, such as "BCDFG-HJKLM", and cancels the player's earlier one.
  // Throws Refusal.
  std::string create(const ClientInfo& maker, const std::string& label, Time now);
  // Uses the code up. Throws Refusal.
  Offer take(std::string_view typed, const std::string& address, Time now);
  // Undoes a `take` that linked nothing, unless the player has made another code since.
  void put_back(const Offer& offer);

 private:
  void add(const Offer& offer);
  void cancel(const std::string& identity);

  std::mutex mutex_;
  std::map<std::string, Offer> offers_;         // By their letters.
  std::map<std::string, std::string> letters_;  // By their makers' identities.
  AddressRateLimits creations_{link_code_interval, max_link_code_burst};
  AddressRateLimits tries_{link_code_interval, max_link_code_burst};
};

}  // namespace linefall::server
