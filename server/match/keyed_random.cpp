#include "server/match/keyed_random.hpp"

#include <openssl/evp.h>
#include <openssl/hmac.h>

#include <stdexcept>

namespace linefall::server {

// The bias of the remainder is below one part in 10^15.
int KeyedRandom::below(int bound) { return static_cast<int>(word() % bound); }

std::uint64_t KeyedRandom::word() {
  std::uint64_t value = 0;
  for (std::size_t count = 0; count < sizeof value; ++count) value = value << 8 | next_byte();
  return value;
}

std::string KeyedRandom::bytes(int count) {
  std::string result;
  while (std::ssize(result) < count) result += static_cast<char>(next_byte());
  return result;
}

// HMAC-SHA-256 of a counter.
KeyedRandom::Key KeyedRandom::next_block() {
  const std::string counter = std::to_string(blocks_made_++);
  Key block{};
  if (HMAC(EVP_sha256(), key_.data(), static_cast<int>(key_.size()),
           reinterpret_cast<const std::uint8_t*>(counter.data()), counter.size(), block.data(),
           nullptr) == nullptr) {
    throw std::runtime_error("OpenSSL could not compute an HMAC");
  }
  return block;
}

std::uint8_t KeyedRandom::next_byte() {
  if (bytes_left_ == 0) {
    block_ = next_block();
    bytes_left_ = block_.size();
  }
  return block_[--bytes_left_];
}

}  // namespace linefall::server
