// The floor that the game's server is measured against: Asio and TLS as their manuals use them, on
// loopback, sending back each message and doing nothing else. It shares no code with Connection.
#pragma once

#include <cstddef>
#include <deque>
#include <memory>

#include "common/net/address.hpp"
#include "common/net/event_loop.hpp"
#include "common/net/tls_context.hpp"

namespace linefall::net {

class EchoServer {
 public:
  // Takes any free port.
  EchoServer(int threads, std::size_t message_bytes);
  ~EchoServer();

  Address address() const;

 private:
  class Door;

  void accept();

  std::size_t message_bytes_;
  TlsContext tls_ = TlsContext::for_server(Credentials::generate());
  std::deque<EventLoop> loops_;
  std::unique_ptr<Door> door_;
  std::size_t accepted_ = 0;
};

}  // namespace linefall::net
