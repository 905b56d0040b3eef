// Why a command could not do its work, in words for the person who ran it.
#pragma once

#include <stdexcept>

namespace linefall::client {

class CommandFailed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace linefall::client
