#include "common/net/connection.hpp"

#include <fmt/core.h>
#include <openssl/ssl.h>

#include <asio/write.hpp>

#include "common/net/asio.hpp"
#include "common/net/connector.hpp"
#include "common/net/openssl.hpp"
#include "common/net/proxy_header.hpp"
#include "common/net/socket_errors.hpp"

namespace linefall::net {
namespace {

// Silence is counted in checks and not by the clock, so that a program which was itself suspended
// does not blame the other end when it wakes.
constexpr int checks_per_silence = 10;

std::string seconds_text(Time time) {
  return fmt::format("{:g}", std::chrono::duration<double>(time).count());
}

void expect_host(SSL* session, const std::string& host) {
  std::error_code not_a_number;
  asio::ip::make_address(host, not_a_number);
  if (not_a_number) checked(SSL_set_tlsext_host_name(session, host.c_str()), "name the host");
  checked(SSL_set1_host(session, host.c_str()), "name the host");
}

Peer peer_of(const TcpSocket& socket, const SSL* session, const std::string& requested_host) {
  std::error_code already_gone;
  const auto endpoint = socket.remote_endpoint(already_gone);
  Peer peer{.address = {endpoint.address().to_string(), endpoint.port()}, .speaks_http = true};
  if (session == nullptr) return peer;
  const unsigned char* protocol = nullptr;
  unsigned int protocol_size = 0;
  SSL_get0_alpn_selected(session, &protocol, &protocol_size);
  peer.is_encrypted = true;
  peer.speaks_http = protocol_size > 0;  // It is the only one that is ever offered or chosen.
  if (const X509* const certificate = SSL_get0_peer_certificate(session)) {
    peer.fingerprint = fingerprint_of(*certificate);
    peer.is_certified = SSL_get_verify_result(session) == X509_V_OK;
    if (!requested_host.empty())
      peer.certificate_fault = certificate_fault_in(*session, requested_host);
  }
  return peer;
}

}  // namespace

Connection::Connection(EventLoop& loop, const std::optional<TlsContext>& tls, Timeouts timeouts)
    : loop_(loop),
      timeouts_(timeouts),
      socket_(std::make_unique<TcpSocket>(loop.context().get_executor())) {
  if (tls) tunnel_.emplace(*tls);
}

Connection::~Connection() = default;

void Connection::connect(const Address& address, Observer& observer) {
  begin(observer);
  requested_host_ = address.host;
  if (tunnel_) expect_host(tunnel_->session(), address.host);
  lookup_.emplace(loop_, address.host,
                  [weak = weak_from_this(), port = address.port](
                      std::error_code error, const std::vector<std::string>& numbers) {
                    const auto self = weak.lock();
                    if (self && self->continues_after(error)) self->connect_to_any(numbers, port);
                  });
}

void Connection::accept(Observer& observer, bool allows_proxy_header) {
  begin(observer);
  allows_proxy_header_ = allows_proxy_header;
  // Left alone, the system would keep megabytes for each client that does not read.
  std::error_code error;
  socket_->set_option(TcpSocket::send_buffer_size(socket_send_buffer_bytes), error);
  if (!continues_after(error) || !prepare_socket()) return;
  state_ = State::detecting;
  read();
}

void Connection::send(std::span<const Frame> frames) {
  if (state_ == State::closing || state_ == State::closed) return;
  switch (queue_.push(frames)) {
    case SendQueue::Verdict::fine: break;
    case SendQueue::Verdict::fell_behind:
      loop_.post([self = shared_from_this()] {
        if (self->state_ == State::open) self->observer_->on_fell_behind();
      });
      break;
    case SendQueue::Verdict::overflowed:
      abort(Message("net.too_slow", "the other end does not keep up"));
      break;
  }
  write();
}

void Connection::close() {
  if (is_opening()) abort(Message("closed before it had opened"));
  if (state_ != State::open) return;
  state_ = State::closing;
  after(linger_time, [](Connection& self) { self.abort(Message("closed from this end")); });
  write();
}

void Connection::abort(Message reason) {
  if (state_ == State::closed) return;
  state_ = State::closed;
  connector_.reset();
  std::error_code ignored;
  if (tunnel_) tunnel_->close();
  const std::string last_bytes = tunnel_ ? tunnel_->take_output() : "";
  if (!last_bytes.empty() && bytes_in_flight_.empty())
    socket_->write_some(asio::buffer(last_bytes), ignored);
  socket_->close(ignored);
  loop_.post([self = shared_from_this(), reason = std::move(reason)] {
    self->observer_->on_closed(reason);
  });
}

void Connection::begin(Observer& observer) {
  observer_ = &observer;
  after(timeouts_.handshake, [](Connection& self) {
    if (!self.is_opening()) return;
    self.abort(
        Message("net.no_answer", "no answer within {} s", seconds_text(self.timeouts_.handshake)));
  });
}

void Connection::connect_to_any(const std::vector<std::string>& numbers, std::uint16_t port) {
  connector_ = std::make_shared<Connector>(
      loop_, numbers, port, [weak = weak_from_this()](std::error_code error, TcpSocket* connected) {
        const auto self = weak.lock();
        if (!self || !self->continues_after(error)) return;
        *self->socket_ = std::move(*connected);
        if (!self->prepare_socket()) return;
        self->handshake(TlsTunnel::Side::client, {});
        self->read();
      });
  connector_->start();
}

bool Connection::prepare_socket() {
  std::error_code error;
  socket_->set_option(asio::ip::tcp::no_delay(true), error);
  if (!error) socket_->non_blocking(true, error);
  return continues_after(error);
}

void Connection::detect_protocol(std::string_view bytes) {
  std::string stream = std::exchange(first_bytes_, {}).append(bytes);
  if (allows_proxy_header_) {
    std::optional<ProxyHeader> header;
    try {
      header = read_proxy_header(stream);
    } catch (const std::invalid_argument& error) {
      abort(message_of(error));
    }
    if (!header) {
      first_bytes_ = std::move(stream);
      return;
    }
    allows_proxy_header_ = false;
    stream.erase(0, header->bytes);
    if (header->client) {
      remote_address_ = *header->client;
      observer_->on_forwarded();
    }
  }
  if (stream.empty() || state_ == State::closed) return;
  // An HTTP method is in capitals, and no TLS record starts with one.
  if (stream.front() >= 'A' && stream.front() <= 'Z') tunnel_.reset();
  handshake(TlsTunnel::Side::server, stream);
}

void Connection::handshake(TlsTunnel::Side side, std::string_view bytes) {
  state_ = State::handshaking;
  if (tunnel_) {
    tunnel_->take_side(side);
    decrypt(bytes);
  } else {
    open();
    deliver(bytes);
  }
}

void Connection::open() {
  const Peer peer = peer_of(*socket_, tunnel_ ? tunnel_->session() : nullptr, requested_host_);
  state_ = State::open;
  check_idle_timeout();
  observer_->on_open(peer);
  write();
}

// It goes on while closing: to close a socket with unread bytes resets the connection, which could
// cost the other end our last message.
void Connection::read() {
  if (state_ == State::closed) return;
  socket_->async_read_some(asio::buffer(read_buffer_),
                           [self = shared_from_this()](std::error_code error, std::size_t size) {
                             if (!self->continues_after(error)) return;
                             self->on_input({self->read_buffer_.data(), size});
                             self->read();
                           });
}

void Connection::on_input(std::string_view bytes) {
  if (state_ == State::detecting) {
    detect_protocol(bytes);
  } else if (tunnel_) {
    decrypt(bytes);
  } else {
    deliver(bytes);
  }
}

void Connection::decrypt(std::string_view bytes) {
  tunnel_->put_input(bytes);
  try {
    if (state_ == State::handshaking) {
      const bool is_complete = tunnel_->handshake();
      write();
      if (!is_complete) return;
      open();
    }
    std::array<char, SSL3_RT_MAX_PLAIN_LENGTH> space;
    while (state_ == State::open) {
      const std::string_view plain = tunnel_->decrypt(space);
      if (tunnel_->has_input_ended())
        abort(Message("net.closed", "the other end closed the connection"));
      if (plain.empty()) return;
      deliver(plain);
    }
  } catch (const TlsError& error) {
    if (bytes_in_flight_.empty()) transmit(tunnel_->take_output());
    fail(message_of(error));
  }
}

void Connection::deliver(std::string_view bytes) {
  if (state_ != State::open || bytes.empty()) return;
  restart_idle_timeout();
  if (!layer_) {
    observer_->on_bytes(bytes);
    return;
  }
  if (const std::string payload = layer_->decode(bytes); !payload.empty())
    observer_->on_bytes(payload);
  if (layer_->has_ended()) close();
  write();  // The layer may have an answer of its own.
}

void Connection::write() {
  if (state_ < State::handshaking || state_ == State::closed || !bytes_in_flight_.empty()) return;
  std::string bytes;
  if (!is_opening() && !queue_.empty()) queue_.take(bytes);
  const std::size_t payload_size = bytes.size();
  if (layer_) bytes = layer_->encode(bytes, state_ == State::closing);
  if (tunnel_) {
    try {
      tunnel_->encrypt(bytes);
    } catch (const TlsError& error) {
      fail(message_of(error));
      return;
    }
    if (state_ == State::closing) tunnel_->close();
    bytes = tunnel_->take_output();
  }
  transmit(std::move(bytes));
  if (payload_size > 0) observer_->on_sent(payload_size);
  if (state_ == State::closing && bytes_in_flight_.empty()) {
    std::error_code ignored;
    socket_->shutdown(TcpSocket::shutdown_send, ignored);
  }
}

// The system nearly always takes it all at once, and then there is nothing to wait for.
void Connection::transmit(std::string bytes) {
  if (bytes.empty()) return;
  std::error_code met_again_below;
  bytes.erase(0, socket_->write_some(asio::buffer(bytes), met_again_below));
  if (bytes.empty()) return;

  bytes_in_flight_ = std::move(bytes);
  const auto note_progress = [this](std::error_code error, std::size_t sent) {
    stalled_checks_ = 0;
    return asio::transfer_all()(error, sent);
  };
  asio::async_write(*socket_, asio::buffer(bytes_in_flight_), note_progress,
                    [self = shared_from_this()](std::error_code error, std::size_t /*sent*/) {
                      // The reader meets an error too, but only after any last message.
                      if (error) return;
                      self->bytes_in_flight_.clear();
                      self->bytes_in_flight_.shrink_to_fit();
                      self->write();
                      if (self->is_open() && self->unsent_bytes() == 0)
                        self->observer_->on_drained();
                    });
}

void Connection::fail(const Message& cause) {
  abort(state_ == State::handshaking
            ? Message("net.handshake_failed", "the TLS handshake failed ({})", cause)
            : cause);
}

void Connection::check_idle_timeout() {
  after(timeouts_.silence / checks_per_silence, [](Connection& self) {
    if (self.state_ != State::open) return;
    if (++self.silent_checks_ > checks_per_silence) {
      self.abort(Message("net.silent", "nothing was heard for {} s",
                         seconds_text(self.timeouts_.silence)));
    } else if (!self.bytes_in_flight_.empty() && ++self.stalled_checks_ > checks_per_silence) {
      self.abort(Message("net.stalled", "the other end took nothing for {} s",
                         seconds_text(self.timeouts_.silence)));
    } else {
      self.check_idle_timeout();
    }
  });
}

bool Connection::continues_after(std::error_code error) {
  if (error && state_ == State::closing) {
    abort(Message("closed from this end"));
  } else if (error) {
    fail(socket_error_message(error));
  }
  return state_ != State::closed;
}

void Connection::after(Time delay, std::function<void(Connection&)> task) {
  loop_.post_at(steady_now() + delay, [weak = weak_from_this(), task = std::move(task)] {
    if (const auto self = weak.lock()) task(*self);
  });
}

}  // namespace linefall::net
