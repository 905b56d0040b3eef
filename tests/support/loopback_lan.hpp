// A local network that is only this computer, so that no test broadcasts.
#pragma once

#include "client/net/lan.hpp"
#include "common/net/datagram_socket.hpp"

namespace linefall::test {

inline client::Lan loopback_lan() {
  net::EventLoop loop([](const std::exception&) {});
  const net::DatagramSocket free_port(loop, {"127.0.0.1", 0}, [](auto&&...) {});
  loop.stop();
  return {.own_hosts = [] { return std::vector<std::string>{"127.0.0.1"}; },
          .everyone = free_port.address(),
          .listen = {"127.0.0.1", 0}};
}

}  // namespace linefall::test
