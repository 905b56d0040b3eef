#include "client/net/server_link.hpp"

#include <fmt/core.h>

#include <condition_variable>
#include <mutex>
#include <random>
#include <utility>

#include "client/core/session/requests.hpp"
#include "client/core/session/reconnect_backoff.hpp"
#include "client/net/server_trust.hpp"
#include "common/net/connection.hpp"
#include "common/text/text.hpp"

namespace linefall::client {
namespace {

constexpr Time advance_interval_in_round = std::chrono::milliseconds{4};
constexpr Time advance_interval_at_rest = std::chrono::milliseconds{200};
constexpr Time longest_goodbye = std::chrono::milliseconds{500};
// Short, so that a held seat gets several tries.
constexpr Time redial_handshake_timeout = std::chrono::seconds{5};

bool may_pass(v1::ErrorCode refusal) {
  return refusal == v1::ERROR_CODE_STOPPING || refusal == v1::ERROR_CODE_FULL ||
         refusal == v1::ERROR_CODE_TOO_FAST;
}

}  // namespace

Time steady_now() { return net::steady_now(); }

// Its private functions run on the loop.
class ServerLink::Worker : private net::Connection::Observer {
 public:
  explicit Worker(LinkOptions options)
      : options_(std::move(options)),
        session_(options_.name, options_.server_password),
        loop_([this](const std::exception& error) { fail(error.what()); }) {
    loop_.post([this] { dial(); });
  }

  ~Worker() override {
    hang_up();
    loop_.stop();
  }

  void with_session(const std::function<void(Session&)>& use) {
    const std::scoped_lock lock(session_mutex_);
    use(session_);
    std::vector<Frame> frames;
    for (const auto& message : session_.take_outgoing()) frames.push_back(frame_of(message));
    // Posted under the lock, so that two threads' messages keep their order.
    if (frames.empty()) return;
    loop_.post([this, frames = std::move(frames), losses = losses_] {
      if (losses == losses_) send(frames);
    });
  }

  LinkStatus status() const {
    const std::scoped_lock lock(status_mutex_);
    return status_;
  }

 private:
  using State = LinkStatus::State;

  void dial() {
    address_ = net::parse_address(options_.server, default_game_port);
    if (!tls_) tls_.emplace(tls_context_for(options_));
    net::Timeouts timeouts{.silence = options_.silence_timeout};
    if (first_key_) timeouts.handshake = redial_handshake_timeout;
    reader_ = FrameReader(max_server_frame_bytes);
    connection_ = std::make_shared<net::Connection>(loop_, *tls_, timeouts);
    connection_->connect(address_, *this);
  }

  // This one runs on the thread that destroys the link.
  void hang_up() {
    if (status().state != State::open) return;
    with_session([](Session& session) {
      if (session.seat()) session.request(requests::leave_room());
    });
    loop_.post([this] {
      is_hanging_up_ = true;
      connection_->close();
    });
    std::unique_lock lock(status_mutex_);
    closed_.wait_for(lock, longest_goodbye, [this] { return status_.state == State::closed; });
  }

  void on_open(const net::Peer& peer) override {
    // A seat's token goes only to the server that gave it, which may have renewed its certificate.
    const bool may_be_new = !first_key_ || peer.is_certified;
    if (peer.fingerprint != first_key_ &&
        !(may_be_new && accept_server(options_, address_, peer))) {
      refuse_key(peer);
      return;
    }
    if (std::exchange(first_key_, peer.fingerprint)) {
      with_session([](Session& session) { session.reconnect(); });
      return;
    }
    {
      const std::scoped_lock lock(status_mutex_);
      status_.state = State::open;
      status_.heard_at = steady_now();
    }
    advance();
  }

  void refuse_key(const net::Peer& peer) {
    const std::optional<std::string> fault = certificate_problem(options_, address_, peer);
    {
      const std::scoped_lock lock(status_mutex_);
      status_.has_certificate_fault = fault.has_value();
    }
    close(fault.value_or(
              fmt::format("The key of {} has changed. Its host may have set it up anew, or someone "
                          "may be posing as it. Ask the host before you accept the new key.",
                          to_string(address_))),
          peer.fingerprint);
  }

  void on_bytes(std::string_view bytes) override {
    {
      const std::scoped_lock lock(status_mutex_);
      status_.bytes_in += bytes.size();
      status_.heard_at = steady_now();
    }
    reader_.append(bytes);
    while (const auto payload = reader_.next()) {
      v1::ServerMessage message;
      parse_payload(*payload, message);
      with_session([&](Session& session) { session.receive(message, steady_now()); });
      if (message.has_welcome()) hear_welcome();
      if (message.error().fatal()) {
        last_word_ = message.error();
        connection_->abort(Message(last_word_->message()));
        return;
      }
    }
    advance();
  }

  void hear_welcome() {
    welcomed_at_ = steady_now();
    const std::scoped_lock lock(status_mutex_);
    if (status_.state != State::reconnecting) return;
    status_.state = State::open;
    status_.problem.clear();
    status_.refusal = v1::ERROR_CODE_UNSPECIFIED;
    ++status_.reconnects;
  }

  void on_closed(const Message& reason) override {
    const LinkStatus before = status();
    if (before.state == State::closed) return;
    const std::optional<v1::Error> last_word = std::exchange(last_word_, std::nullopt);
    const v1::ErrorCode refusal = last_word ? last_word->code() : v1::ERROR_CODE_UNSPECIFIED;
    const std::string problem = last_word ? reason.text : explanation_of(reason.text, before.state);
    const bool may_redial = welcomed_at_ && !is_hanging_up_ && options_.reconnect_time > Time{} &&
                            (!last_word || may_pass(refusal));
    if (!may_redial) {
      close(problem, std::nullopt, refusal);
    } else if (before.state == State::open) {
      start_redialling(problem, refusal);
    } else if (steady_now() < before.gives_up_at) {
      redial_later();
    } else {
      close(fmt::format("Could not reconnect to {}, and gave up after {} s: {}.",
                        to_string(address_), options_.reconnect_time / std::chrono::seconds{1},
                        reason.text));
    }
  }

  std::string explanation_of(const std::string& reason, State state) const {
    if (state != State::connecting)
      return fmt::format("Lost the connection to {}: {}.", to_string(address_), reason);
    return fmt::format("Cannot reach {}: {}. Check the address, and that the server is running.",
                       to_string(address_), reason);
  }

  void start_redialling(const std::string& problem, v1::ErrorCode refusal) {
    backoff_.note_stay(steady_now() - *welcomed_at_);
    redial_later();
    const std::scoped_lock lock(status_mutex_);
    status_.state = State::reconnecting;
    status_.problem = printable(problem);
    status_.refusal = refusal;
    status_.gives_up_at = steady_now() + options_.reconnect_time;
  }

  void redial_later() {
    with_session([this](Session& session) {
      session.lose_connection();
      ++losses_;
    });
    loop_.post_at(steady_now() + backoff_.next_wait(), [this] { dial(); });
  }

  void send(const std::vector<Frame>& frames) {
    if (status().state == State::closed) return;
    connection_->send(frames);
    const std::scoped_lock lock(status_mutex_);
    for (const Frame& frame : frames) status_.bytes_out += frame.bytes->size();
  }

  void advance() {
    if (status().state != State::open) return;
    bool is_in_round = false;
    with_session([&](Session& session) {
      session.advance(steady_now());
      is_in_round = session.round() != nullptr && !session.round()->result;
    });
    advance_by(steady_now() + (is_in_round ? advance_interval_in_round : advance_interval_at_rest));
  }

  void advance_by(Time when) {
    if (next_advance_ && *next_advance_ <= when) return;
    next_advance_ = when;
    loop_.post_at(when, [this, when] {
      if (next_advance_ != when) return;  // An earlier alarm took its place.
      next_advance_.reset();
      advance();
    });
  }

  void fail(std::string_view cause) {
    if (status().state == State::open) {
      close(fmt::format("The server at {} broke the protocol: {}.", to_string(address_), cause));
    } else {
      close(fmt::format("Cannot connect: {}.", cause));
    }
  }

  // The first cause stands.
  void close(const std::string& problem, std::optional<std::string> changed_key = {},
             v1::ErrorCode refusal = v1::ERROR_CODE_UNSPECIFIED) {
    if (connection_) connection_->abort(Message(problem));
    const std::scoped_lock lock(status_mutex_);
    if (status_.state == State::closed) return;
    status_.state = State::closed;
    status_.problem = printable(problem);
    status_.refusal = refusal;
    status_.changed_key = std::move(changed_key);
    closed_.notify_all();
  }

  const LinkOptions options_;

  std::mutex session_mutex_;
  Session session_;
  int losses_ = 0;  // Tells which connection a message was meant for. Only the loop changes it.

  mutable std::mutex status_mutex_;  // Apart, so that `status` works inside `with_session`.
  std::condition_variable closed_;
  LinkStatus status_;

  net::EventLoop loop_;
  net::Address address_;
  std::optional<net::TlsContext> tls_;
  std::shared_ptr<net::Connection> connection_;
  FrameReader reader_{max_server_frame_bytes};
  std::optional<Time> next_advance_;
  std::optional<std::string> first_key_;
  std::optional<Time> welcomed_at_;
  std::optional<v1::Error> last_word_;
  Backoff backoff_{std::random_device{}()};
  bool is_hanging_up_ = false;
};

ServerLink::ServerLink(LinkOptions options)
    : worker_(std::make_unique<Worker>(std::move(options))) {}

ServerLink::~ServerLink() = default;

void ServerLink::with_session(const std::function<void(Session&)>& use) {
  worker_->with_session(use);
}

LinkStatus ServerLink::status() const { return worker_->status(); }

}  // namespace linefall::client
