#include "server/access/link_codes.hpp"

#include <utility>

#include "common/text/text.hpp"
#include "server/access/crypto.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {
namespace {

std::string random_letters() {
  constexpr std::size_t size = link_code_alphabet.size();
  constexpr std::size_t unbiased_below = 256 / size * size;
  std::string letters;
  while (std::ssize(letters) < link_code_letters) {
    const auto byte = static_cast<unsigned char>(random_bytes(1).front());
    if (byte < unbiased_below) letters += link_code_alphabet[byte % size];
  }
  return letters;
}

// Without letter case, the width that an input method gives, or anything between the letters.
std::string letters_in(std::string_view typed) {
  std::string letters;
  for (const char letter : comparison_key(typed)) {
    if (letter >= 'a' && letter <= 'z') letters += static_cast<char>(letter - 'a' + 'A');
    if (letter >= '0' && letter <= '9') letters += letter;
  }
  if (std::ssize(letters) != link_code_letters ||
      letters.find_first_not_of(link_code_alphabet) != std::string::npos) {
    throw Refusal(v1::ERROR_CODE_INVALID, "keys.not_a_code",
                  "a code is {} letters, with no vowels and no digits", link_code_letters);
  }
  return letters;
}

void take_turn(AddressRateLimits& limits, const std::string& address, Time now) {
  if (limits.of(address, now).take(now)) return;
  throw Refusal(v1::ERROR_CODE_TOO_FAST, "keys.too_many_codes",
                "too many codes have been made or tried from your address: wait {} s",
                link_code_interval / std::chrono::seconds{1});
}

}  // namespace

std::string LinkCodes::create(const ClientInfo& maker, const std::string& label, Time now) {
  const std::scoped_lock lock(mutex_);
  take_turn(creations_, maker.address, now);
  cancel(maker.identity);
  if (offers_.size() >= max_link_codes) {
    std::erase_if(offers_, [now](const auto& entry) { return entry.second.expires_at <= now; });
    std::erase_if(letters_, [this](const auto& entry) { return !offers_.contains(entry.second); });
  }
  if (offers_.size() >= max_link_codes) {
    throw Refusal(v1::ERROR_CODE_FULL, "keys.codes_full",
                  "too many codes are in use on this server: try again in a few minutes");
  }
  std::string letters = random_letters();
  while (offers_.contains(letters)) letters = random_letters();
  add({letters, maker, label, now + link_code_lifetime});
  return letters.insert(letters.size() / 2, "-");
}

LinkCodes::Offer LinkCodes::take(std::string_view typed, const std::string& address, Time now) {
  const std::string letters = letters_in(typed);
  const std::scoped_lock lock(mutex_);
  // A right code waits too, or not being made to wait would tell a guesser as much.
  take_turn(tries_, address, now);
  const auto found = offers_.find(letters);
  if (found == offers_.end() || found->second.expires_at <= now) {
    throw Refusal(v1::ERROR_CODE_WRONG_PROOF, "keys.wrong_code",
                  "that code is wrong, used or expired: check it, or make a new one");
  }
  Offer offer = found->second;
  cancel(offer.maker.identity);
  return offer;
}

void LinkCodes::put_back(const Offer& offer) {
  const std::scoped_lock lock(mutex_);
  if (!letters_.contains(offer.maker.identity) && !offers_.contains(offer.letters)) add(offer);
}

void LinkCodes::add(const Offer& offer) {
  letters_[offer.maker.identity] = offer.letters;
  offers_[offer.letters] = offer;
}

void LinkCodes::cancel(const std::string& identity) {
  if (const auto entry = letters_.extract(identity)) offers_.erase(entry.mapped());
}

}  // namespace linefall::server
