// Checks the guesses at one password, the server's or a room's, and slows down an address that
// keeps guessing wrong.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

#include "common/wire/limits.hpp"
#include "server/base/client_info.hpp"
#include "server/base/rate_limit.hpp"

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
  RateLimit& guesses_of(const std::string& address, Time now);

  std::map<std::string, RateLimit> guesses_;
  RateLimit other_guesses_{guess_interval, max_guess_burst};  // For those that do not fit there.
  RateLimit sweeps_{max_guess_burst * guess_interval, 1};
  // Keys whose last answer was right. They need not wait behind a guesser at their address.
  std::set<std::string> known_keys_;
};

}  // namespace linefall::server
