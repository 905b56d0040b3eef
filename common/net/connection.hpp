// One TLS connection, for either end. Call it only on its loop.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "common/net/address.hpp"
#include "common/net/certificate_checks.hpp"
#include "common/net/event_loop.hpp"
#include "common/net/lookup.hpp"
#include "common/net/tls_tunnel.hpp"
#include "common/wire/limits.hpp"
#include "common/wire/send_queue.hpp"

namespace linefall::net {

// How long a closing connection waits for the other end to take its last bytes.
inline constexpr Time linger_time = std::chrono::seconds{1};

struct Timeouts {
  Time handshake = handshake_timeout;  // With the lookup and the TCP connection.
  Time silence = idle_timeout;         // Also how long the other end may take nothing of ours.
};

struct Peer {
  Address address;
  std::string fingerprint;    // Empty if it showed no certificate.
  bool is_certified = false;  // An authority that the system trusts vouches for the requested name.
  CertificateFault certificate_fault = CertificateFault::none;  // Only of a server.
};

class Connector;
class TcpSocket;

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  // Called on the loop, and never from inside a call to the connection.
  class Observer {
   public:
    virtual ~Observer() = default;
    // Nothing has been sent yet, and nothing will be if this calls `abort`.
    virtual void on_open(const Peer& peer) = 0;
    virtual void on_bytes(std::string_view bytes) = 0;
    // That many bytes of frames are on their way. It may come inside `send`, so it must not call
    // the connection.
    virtual void on_sent(std::size_t /*bytes*/) {}
    // The SendQueue threw the feed away.
    virtual void on_fell_behind() {}
    // The last call, made even if it never opened. The observer must live until then, or until the
    // loop stops.
    virtual void on_closed(const Message& reason) = 0;
  };

  // It must be owned by a shared_ptr.
  Connection(EventLoop& loop, const TlsContext& tls, Timeouts timeouts = {});
  ~Connection();

  void connect(const Address& address, Observer& observer);
  // For a connection that a Listener accepted.
  void accept(Observer& observer);

  // Frames wait until the connection is open, and are dropped once it is closing.
  void send(std::span<const Frame> frames);
  // What the system has had no room for.
  std::size_t unsent_bytes() const { return queue_.bytes() + bytes_in_flight_.size(); }
  // Sends what is queued, within `linger_time`, and then close_notify. No more bytes are reported.
  void close();
  // Closes at once, with close_notify only if that needs no waiting.
  void abort(Message reason);

  EventLoop& loop() { return loop_; }
  // The other end of an accepted connection. Any thread may ask.
  const Address& remote_address() const { return remote_address_; }

 private:
  friend class Listener;

  enum class State : std::uint8_t { connecting, handshaking, open, closing, closed };

  void begin(Observer& observer);
  void connect_to_any(const std::vector<std::string>& numbers, std::uint16_t port);
  void handshake(TlsTunnel::Side side);
  void open();
  void read();
  void on_input(std::string_view bytes);
  void write();
  void transmit(std::string bytes);
  void fail(const Message& cause);
  void check_idle_timeout();
  bool is_opening() const { return state_ < State::open; }
  bool continues_after(std::error_code error);
  void after(Time delay, std::function<void(Connection&)> task);

  EventLoop& loop_;
  Timeouts timeouts_;
  std::string requested_host_;  // Empty for an accepted connection.
  std::optional<Lookup> lookup_;
  std::shared_ptr<Connector> connector_;
  Address remote_address_;
  std::unique_ptr<TcpSocket> socket_;
  TlsTunnel tunnel_;
  Observer* observer_ = nullptr;
  State state_ = State::connecting;
  int silent_checks_ = 0;
  int stalled_checks_ = 0;
  SendQueue queue_;
  std::string bytes_in_flight_;  // What the system had no room for, while that is being written.
  std::array<char, 4096> read_buffer_{};
};

}  // namespace linefall::net
