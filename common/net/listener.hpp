// A listening socket, which goes on accepting whatever errors it meets.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "common/net/address.hpp"
#include "common/net/connection.hpp"

namespace linefall::net {

// Stop its loop before destroying it.
class Listener {
 public:
  // Each is called on the listener's loop.
  struct Handlers {
    // Gives a connection, on any loop, for a client that has just arrived.
    std::function<std::shared_ptr<Connection>()> make_connection;
    // Drop the connection, or call its `accept` on its own loop.
    std::function<void(std::shared_ptr<Connection>)> on_accepted;
    std::function<void(const std::string& cause)> on_error;
  };

  // Port 0 takes any free port. Throws std::runtime_error, naming the address.
  Listener(EventLoop& loop, const Address& address, Handlers handlers);
  ~Listener();

  const Address& address() const { return address_; }
  // Any thread may call it.
  void close();

 private:
  class Acceptor;

  void wait_for_client();
  void accept();
  void accept_later(const std::string& cause);

  EventLoop& loop_;
  Handlers handlers_;
  std::unique_ptr<Acceptor> acceptor_;
  Address address_;
};

}  // namespace linefall::net
