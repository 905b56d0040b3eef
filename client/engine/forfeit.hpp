// Why an engine cannot play on, in words that are safe to show in a terminal.
#pragma once

#include <stdexcept>

namespace linefall::client {

class EngineForfeit : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace linefall::client
