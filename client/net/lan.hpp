// Where a client searches for servers, and where it hosts one.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/net/address.hpp"
#include "common/net/local_network.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client {

inline MessageError not_on_a_network() {
  return MessageError("lan.no_network",
                      "This computer is not on a local network. Connect it to one, and try again.");
}

// By default the real network. Tests put loopback in its place.
struct Lan {
  std::function<std::vector<std::string>()> own_hosts = net::own_lan_hosts;
  net::Address everyone{"255.255.255.255", default_lan_port};
  net::Address listen{"0.0.0.0", default_game_port};
};

}  // namespace linefall::client
