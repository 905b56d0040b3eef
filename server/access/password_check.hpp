// Checks the guesses at one password, the server's or a room's, and slows down an address that
// keeps guessing wrong.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "common/wire/limits.hpp"
#include "server/base/address_rate_limits.hpp"
#include "server/base/client_info.hpp"

namespace linefall::server {

// Takes as long wherever the first difference is.
bool is_same_secret(const std::string& a, const std::string& b);

class PasswordCheck {
 public:
  enum class Verdict : std::uint8_t {
    right,
    wrong,
    wait,  // It was not looked at: ask again shortly.
  };

  // Throws Refusal in place of a wait that has gone on too long since `asked_at`.
  Verdict judge(const ClientInfo& client, const std::string& guess, const std::string& password,
                Time asked_at, Time now);

 private:
  AddressRateLimits guesses_{guess_interval, max_guess_burst};
  // Keys whose last answer was right. They need not wait behind a guesser at their address.
  std::set<std::string> known_keys_;
};

}  // namespace linefall::server
