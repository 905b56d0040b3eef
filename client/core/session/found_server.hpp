// A server that answered a search of the local network.
#pragma once

#include <string>

namespace linefall::client {

struct FoundServer {
  std::string address;
  std::string name;  // It may be empty.
  unsigned rooms = 0;
  unsigned people = 0;
};

}  // namespace linefall::client
