// Checks that a browser holds a key, in place of the client certificate that a page cannot show.
#pragma once

#include <string>

#include "linefall/v1/keys.pb.h"

namespace linefall::server {

// One connection's challenge, which can be answered once. Both functions throw Refusal.
class KeyChallenge {
 public:
  v1::Challenge issue();
  // Gives the key's fingerprint, which is the same however the key is encoded.
  std::string verify(const v1::ProveKey& proof, const std::string& origin);

 private:
  bool was_issued_ = false;
  std::string nonce_;  // Until it is answered.
};

}  // namespace linefall::server
