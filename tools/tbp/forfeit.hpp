// Why an engine cannot play on, in words that are safe to show in a terminal.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace linefall::tbp {

class EngineForfeit : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  // The end of its standard error, as lines to show ahead of the message.
  std::vector<std::string> last_words;
};

}  // namespace linefall::tbp
