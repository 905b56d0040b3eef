// One TCP connection, usually with TLS, for either end. Call it only on its loop.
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
#include "common/net/framing_layer.hpp"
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
  bool is_encrypted = false;
  bool speaks_http = false;  // As agreed by ALPN; and always, without TLS.
};

class Connector;
class TcpSocket;

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  // Called on the loop, and never from inside a call to the connection.
  class Observer {
   public:
    virtual ~Observer() = default;
    // A PROXY header has changed `remote_address`.
    virtual void on_forwarded() {}
    // Nothing has been sent yet, and nothing will be if this calls `abort`.
    virtual void on_open(const Peer& peer) = 0;
    virtual void on_bytes(std::string_view bytes) = 0;
    // That many bytes of frames are on their way. It may come inside `send`, so it must not call
    // the connection.
    virtual void on_sent(std::size_t /*bytes*/) {}
    // The system has taken the last of what it had no room for.
    virtual void on_drained() {}
    // The SendQueue threw the feed away.
    virtual void on_fell_behind() {}
    // The last call, made even if it never opened. The observer must live until then, or until the
    // loop stops.
    virtual void on_closed(const Message& reason) = 0;
  };

  // It must be owned by a shared_ptr. Without `tls` it is plain TCP.
  Connection(EventLoop& loop, const std::optional<TlsContext>& tls, Timeouts timeouts = {});
  ~Connection();

  void connect(const Address& address, Observer& observer);
  // For a connection that a Listener accepted. One that starts with HTTP opens without TLS.
  void accept(Observer& observer, bool allows_proxy_header = false);
  // Gives an open connection to another observer. The one before gets no more calls.
  void hand_over(Observer& observer) { observer_ = &observer; }
  // For all bytes from now on. Nothing may be queued.
  void add_layer(std::unique_ptr<FramingLayer> layer) { layer_ = std::move(layer); }
  // Takes bytes that came before the layer was added, as if they had just been decrypted.
  void deliver(std::string_view bytes);
  // For while the other end has nothing to say, as in a download.
  void restart_idle_timeout() { silent_checks_ = 0; }

  // Frames wait until the connection is open, and are dropped once it is closing.
  void send(std::span<const Frame> frames);
  // What the system has had no room for.
  std::size_t unsent_bytes() const { return queue_.bytes() + bytes_in_flight_.size(); }
  // Sends what is queued, within `linger_time`, and then close_notify. No more bytes are reported.
  void close();
  // Closes at once, with close_notify only if that needs no waiting.
  void abort(Message reason);

  EventLoop& loop() { return loop_; }
  bool is_open() const { return state_ == State::open; }
  // The other end of an accepted connection. Until `accept`, any thread may ask.
  const Address& remote_address() const { return remote_address_; }

 private:
  friend class Listener;

  enum class State : std::uint8_t { connecting, detecting, handshaking, open, closing, closed };

  void begin(Observer& observer);
  void connect_to_any(const std::vector<std::string>& numbers, std::uint16_t port);
  bool prepare_socket();
  void detect_protocol(std::string_view bytes);
  void handshake(TlsTunnel::Side side, std::string_view bytes);
  void open();
  void read();
  void on_input(std::string_view bytes);
  void decrypt(std::string_view bytes);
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
  std::optional<TlsTunnel> tunnel_;
  std::unique_ptr<FramingLayer> layer_;
  bool allows_proxy_header_ = false;
  std::string first_bytes_;  // While they might be the start of a PROXY header.
  Observer* observer_ = nullptr;
  State state_ = State::connecting;
  int silent_checks_ = 0;
  int stalled_checks_ = 0;
  SendQueue queue_;
  std::string bytes_in_flight_;  // What the system had no room for, while that is being written.
  std::array<char, 4096> read_buffer_{};
};

}  // namespace linefall::net
