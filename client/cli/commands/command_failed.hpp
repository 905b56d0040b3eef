// The error for a command that failed, with a message for the person who ran it.
#pragma once

#include <stdexcept>
#include <string>

namespace linefall::client {

class CommandFailed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// For a server or a room that takes no guests.
inline std::string with_key_advice(const std::string& refusal) {
  return refusal + ". Add --profile DIR, which makes a key on first use.";
}

}  // namespace linefall::client
