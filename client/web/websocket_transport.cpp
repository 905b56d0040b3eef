#include "client/web/websocket_transport.hpp"

#include <deque>
#include <utility>

#include "client/web/browser.hpp"
#include "client/web/page_time.hpp"
#include "common/wire/framing.hpp"
#include "common/wire/limits.hpp"
#include "linefall/v1/client.pb.h"
#include "linefall/v1/server.pb.h"

namespace linefall::client::web {
namespace {

constexpr std::size_t max_unread_socket_bytes = 16 * max_server_frame_bytes;
constexpr std::size_t signature_bytes = 64;

class WebSocketTransport final : public Transport {
 public:
  explicit WebSocketTransport(app::OwnServer server) : server_(std::move(server)) {}
  ~WebSocketTransport() override {
    if (socket_) browser::close_socket(*socket_);
  }

  std::string address() const override { return server_.address; }

  void connect(const KeyCheck& /*check*/) override {
    socket_ = browser::open_socket(max_unread_socket_bytes);
    answer_.reset();
  }

  void send(std::string bytes) override {
    if (socket_) browser::send(*socket_, bytes);
  }

  void abort(const Message& reason) override {
    if (!socket_) return;
    browser::close_socket(*std::exchange(socket_, std::nullopt));
    events_.emplace_back(Closed{reason});
  }

  std::optional<Event> next_event() override {
    while (events_.empty()) {
      if (!socket_ || !poll()) return std::nullopt;
    }
    Event event = std::move(events_.front());
    events_.pop_front();
    return event;
  }

 private:
  // False if nothing has happened.
  bool poll() {
    using enum browser::SocketEvent;
    std::string bytes;
    double at_ms = 0;
    switch (browser::next_socket_event(*socket_, bytes, at_ms)) {
      case none: return false;
      case opened: on_open(); break;
      case received: on_bytes({std::move(bytes), time_from_ms(at_ms)}); break;
      case proved: on_proof(bytes); break;
      case closed: abort(Message("web.closed", "the browser's connection ended")); break;
      case overrun:
        abort(Message("link.overrun", "the server sends faster than this program reads"));
        break;
    }
    return true;
  }

  void on_open() {
    if (!browser::has_key()) {
      events_.emplace_back(Opened{});
      return;
    }
    v1::ClientMessage request;
    request.mutable_get_challenge();
    send(*frame_of(request).bytes);
    answer_.emplace();
  }

  void on_bytes(Received received) {
    if (!answer_) {
      events_.emplace_back(std::move(received));
      return;
    }
    FrameReader reader(max_server_frame_bytes);
    reader.append(*answer_ += received.bytes);
    const std::optional<std::string_view> payload = reader.next();
    if (!payload) return;
    v1::ServerMessage message;
    parse_payload(*payload, message);
    if (message.has_challenge()) {
      browser::prove_key(*socket_, statement_of(message.challenge()));
    } else {
      // A refusal, which the session knows how to explain.
      events_.emplace_back(Opened{});
      events_.emplace_back(Received{std::move(*answer_), received.at});
    }
    answer_.reset();
  }

  // As keys.proto has it.
  std::string statement_of(const v1::Challenge& challenge) const {
    return std::string("linefall key proof 1") + '\0' + server_.link_base + '\0' +
           challenge.nonce();
  }

  void on_proof(const std::string& proof) {
    v1::ClientMessage message;
    message.mutable_prove_key()->set_signature(proof.substr(0, signature_bytes));
    message.mutable_prove_key()->set_public_key(proof.substr(signature_bytes));
    send(*frame_of(message).bytes);
    events_.emplace_back(Opened{});
  }

  app::OwnServer server_;
  std::optional<int> socket_;
  std::optional<std::string> answer_;  // To GetChallenge, as far as it has come.
  std::deque<Event> events_;
};

}  // namespace

std::unique_ptr<Transport> websocket_transport(const app::OwnServer& server) {
  return std::make_unique<WebSocketTransport>(server);
}

}  // namespace linefall::client::web
