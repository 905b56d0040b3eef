// A UDP socket on IPv4, which is all that searching a local network needs.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "common/net/address.hpp"
#include "common/net/event_loop.hpp"

namespace linefall::net {

inline constexpr std::size_t max_datagram_bytes = 1200;

// Stop its loop before destroying it.
class DatagramSocket {
 public:
  // Called on the loop. A longer datagram than `max_datagram_bytes` is cut short or dropped.
  using Handler = std::function<void(DatagramSocket&, const Address& from, std::string_view bytes)>;

  // `address` is numeric. Several programs may share its port, and each then receives every
  // broadcast. Throws std::runtime_error, naming the address.
  DatagramSocket(EventLoop& loop, const Address& address, Handler handler);
  ~DatagramSocket();

  const Address& address() const { return address_; }
  // Only on the loop. It never waits: what cannot go at once is lost, as any datagram may be.
  void send(const Address& to, std::string_view bytes);

 private:
  struct Socket;

  void receive();

  Handler handler_;
  std::unique_ptr<Socket> socket_;
  Address address_;
};

}  // namespace linefall::net
