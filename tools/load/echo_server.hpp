// A TLS echo server on loopback: the floor that the game's server is measured against. It uses Asio
// and TLS as their manuals do, and shares no code with Connection.
#pragma once

#include <cstddef>
#include <deque>
#include <memory>

#include "common/net/address.hpp"
#include "common/net/event_loop.hpp"
#include "common/net/tls_context.hpp"

namespace linefall::load {

class EchoServer {
 public:
  // Takes any free port.
  EchoServer(int threads, std::size_t message_bytes);
  ~EchoServer();

  net::Address address() const;

 private:
  class Acceptor;

  void accept();

  std::size_t message_bytes_;
  net::TlsContext tls_ = net::TlsContext::for_server(net::Credentials::generate());
  std::deque<net::EventLoop> loops_;
  std::unique_ptr<Acceptor> acceptor_;
  std::size_t accepted_ = 0;
};

}  // namespace linefall::load
