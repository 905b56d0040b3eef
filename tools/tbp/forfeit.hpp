// The error for an engine that cannot play on. Its text is safe to show in a terminal.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace linefall::tbp {

class EngineForfeit : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  // The end of its standard error, as lines to show ahead of the message.
  std::vector<std::string> stderr_tail;
};

}  // namespace linefall::tbp
