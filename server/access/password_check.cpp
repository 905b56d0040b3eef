#include "server/access/password_check.hpp"

#include <fmt/core.h>
#include <openssl/crypto.h>

#include "server/match/refusal.hpp"

namespace linefall::server {

bool is_same_secret(const std::string& a, const std::string& b) {
  return a.size() == b.size() && CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0;
}

PasswordCheck::Verdict PasswordCheck::judge(const ClientInfo& client, const std::string& guess,
                                            const std::string& password, Time asked_at, Time now) {
  RateLimit& guesses = guesses_.of(client.address, now);
  const bool is_known = known_keys_.erase(client.identity) > 0;
  // A connection that keeps guessing leaves some guesses for the others at its address.
  const int spare = client.activity->wrong_guesses < max_typing_slips ? 0 : max_guess_burst / 2;
  // A right answer waits too, or not being made to wait would tell a guesser as much.
  if (!is_known && !guesses.take(now, spare)) {
    if (now - asked_at < longest_wait_to_enter) return Verdict::wait;
    throw Refusal(v1::ERROR_CODE_TOO_FAST, "server.too_many_guesses",
                  "too many wrong passwords have come from your address: wait {} s",
                  longest_wait_to_enter / std::chrono::seconds{1});
  }
  if (!is_same_secret(guess, password)) {
    ++client.activity->wrong_guesses;
    return Verdict::wrong;
  }
  if (!is_known) guesses.give_back();
  if (!client.is_guest() && known_keys_.size() < max_remembered_keys)
    known_keys_.insert(client.identity);
  return Verdict::right;
}

}  // namespace linefall::server
