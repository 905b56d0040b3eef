#include "client/net/socket_transport.hpp"

#include <deque>
#include <future>
#include <mutex>
#include <utility>

#include "client/net/server_trust.hpp"
#include "common/net/connection.hpp"

namespace linefall::client {
namespace {

constexpr Time longest_close = std::chrono::milliseconds{500};
constexpr std::size_t max_unread_bytes = 16 * max_server_frame_bytes;

class SocketTransport final : public Transport, private net::Connection::Observer {
 public:
  SocketTransport(LinkOptions options, std::function<void()> on_event)
      : options_(std::move(options)),
        on_event_(std::move(on_event)),
        loop_([this](const std::exception& error) {
          fail({Message("link.cannot_connect", "Cannot connect: {}.", message_of(error))});
        }) {}

  ~SocketTransport() override {
    const std::future<void> closed = closed_.get_future();
    loop_.post([this] {
      is_ending_ = true;
      if (connection_) {
        connection_->close();
      } else {
        closed_.set_value();
      }
    });
    closed.wait_for(longest_close);
    loop_.stop();
  }

  std::string address() const override { return to_string(parsed_address()); }

  void connect(const KeyCheck& check) override {
    loop_.post([this, check] {
      const net::Address server = parsed_address();
      key_check_ = check;
      if (!tls_) tls_.emplace(tls_context_for(options_));
      connection_ = std::make_shared<net::Connection>(loop_, *tls_);
      connection_->connect(server, *this);
    });
  }

  void send(std::string bytes) override {
    loop_.post([this, frame = Frame{std::make_shared<const std::string>(std::move(bytes))}] {
      if (connection_) connection_->send({&frame, 1});
    });
  }

  void abort(const Message& reason) override {
    loop_.post([this, reason] {
      if (connection_) connection_->abort(reason);
    });
  }

  std::optional<Event> next_event() override {
    const std::scoped_lock lock(mutex_);
    if (events_.empty()) return std::nullopt;
    Event event = std::move(events_.front());
    events_.pop_front();
    if (const auto* received = std::get_if<Received>(&event))
      unread_bytes_ -= received->bytes.size();
    return event;
  }

 private:
  net::Address parsed_address() const {
    return net::parse_address(options_.server, default_game_port);
  }

  // The rest run on the loop.

  void on_open(const net::Peer& peer) override {
    const net::Address server = parsed_address();
    if (key_check_.passes(peer.fingerprint, peer.is_certified,
                          [&] { return accept_server(options_, server, peer); })) {
      push(Opened{peer.fingerprint});
    } else {
      fail(key_refusal(options_, server, peer));
    }
  }

  void on_bytes(std::string_view bytes) override {
    const std::size_t unread = unread_bytes_ += bytes.size();
    if (unread > max_unread_bytes)
      connection_->abort(
          Message("link.overrun", "the server sends faster than this program reads"));
    push(Received{std::string(bytes), steady_now()});
  }

  void on_closed(const Message& reason) override {
    connection_.reset();
    push(Closed{reason});
    if (is_ending_) closed_.set_value();
  }

  void fail(const Failed& failure) {
    if (connection_) connection_->abort(failure.problem);
    push(failure);
  }

  void push(Event event) {
    const std::scoped_lock lock(mutex_);
    events_.push_back(std::move(event));
    on_event_();
  }

  const LinkOptions options_;
  const std::function<void()> on_event_;
  std::mutex mutex_;  // For `events_`.
  std::deque<Event> events_;
  std::atomic<std::size_t> unread_bytes_ = 0;
  std::promise<void> closed_;
  bool is_ending_ = false;
  KeyCheck key_check_;
  net::EventLoop loop_;
  std::optional<net::TlsContext> tls_;
  std::shared_ptr<net::Connection> connection_;
};

}  // namespace

std::unique_ptr<Transport> socket_transport(LinkOptions options, std::function<void()> on_event) {
  return std::make_unique<SocketTransport>(std::move(options), std::move(on_event));
}

}  // namespace linefall::client
