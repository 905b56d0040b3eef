#include "server/net/connection_manager.hpp"

#include <fmt/core.h>
#include <spdlog/logger.h>

#include <utility>

#include "server/session/client_session.hpp"

namespace linefall::server {
namespace {

Refusal refusal_for(RejectReason rejection, const ConnectionLimits& limits) {
  if (rejection == RejectReason::no_hello)
    return {v1::ERROR_CODE_WRONG_STATE, Message("protocol.no_hello", "no Hello came in time")};
  return {v1::ERROR_CODE_FULL,
          rejection == RejectReason::server_full
              ? Message("server.full", "the server is full: its limit of connections is {}",
                        limits.total)
              : Message("server.address_full",
                        "too many connections come from your address: the limit is {}",
                        limits.per_address)};
}

v1::ServerMessage rejection_error(RejectReason rejection, const ConnectionLimits& limits) {
  v1::ServerMessage message = refusal_for(rejection, limits).message();
  message.mutable_error()->set_fatal(true);
  return message;
}

}  // namespace

// A connection, as a session's Socket.
class ConnectionManager::ClientSocket : public Socket,
                                        public std::enable_shared_from_this<ClientSocket>,
                                        private net::Connection::Observer {
 public:
  ClientSocket(ConnectionManager& manager, std::shared_ptr<net::Connection> connection,
               net::Origin origin, ConnectionLimiter::Verdict verdict)
      : manager_(manager),
        connection_(std::move(connection)),
        origin_(std::move(origin)),
        verdict_(verdict) {}

  void post(Task task) override { connection_->loop().post(std::move(task)); }
  void close() override { connection_->close(); }
  std::size_t unsent_bytes() const override { return connection_->unsent_bytes(); }

  void send(const std::vector<Frame>& frames) override {
    was_answered_ = true;
    connection_->send(frames);
  }

  void answer() { connection_->accept(*this); }
  void leave(ConnectionLimiter& limiter) const { limiter.leave(origin_, verdict_); }

  void remove_member() {
    if (session_) {
      session_->on_stopping();
    } else {
      close();
    }
  }

 private:
  void on_open(const net::Peer& peer) override {
    if (verdict_.rejection && !manager_.context_.policy.is_admin(peer.fingerprint)) {
      reject(*verdict_.rejection);
      return;
    }
    manager_.log_->info("{} connected as {}", address(),
                        peer.fingerprint.empty() ? "a guest" : peer.fingerprint);
    session_ = std::make_shared<ClientSession>(manager_.context_, shared_from_this(),
                                               peer.fingerprint, origin_.name);
    connection_->loop().post_at(net::steady_now() + manager_.hello_timeout_,
                                [weak = weak_from_this()] {
                                  if (const auto self = weak.lock()) self->check_hello_timeout();
                                });
  }

  void on_bytes(std::string_view bytes) override {
    manager_.metrics_.received(bytes.size());
    session_->on_bytes(bytes);
  }

  void on_sent(std::size_t bytes) override { manager_.metrics_.sent(bytes); }
  void on_fell_behind() override { session_->on_fell_behind(); }

  void on_closed(const Message& reason) override {
    const auto self = shared_from_this();
    // A failed handshake is not logged: on the open internet, scanners would fill the log.
    if (session_) {
      manager_.log_->info("{} disconnected: {}", address(), reason.text);
      std::exchange(session_, nullptr)->on_closed();
    }
    manager_.release(self);
  }

  // A session sends nothing until it has had a Hello, or has given up on the client.
  void check_hello_timeout() {
    if (was_answered_ || !session_) return;
    manager_.metrics_.rejection(RejectReason::no_hello);
    reject(RejectReason::no_hello);
  }

  void reject(RejectReason rejection) {
    const v1::ServerMessage last_message = rejection_error(rejection, manager_.limiter_.limits());
    manager_.log_->info("{} was turned away: {}", address(), last_message.error().message());
    send({frame_of(last_message)});
    close();
  }

  std::string address() const { return to_string(connection_->remote_address()); }

  ConnectionManager& manager_;
  std::shared_ptr<net::Connection> connection_;
  net::Origin origin_;
  ConnectionLimiter::Verdict verdict_;
  std::shared_ptr<SocketObserver> session_;  // Only while the connection is open.
  bool was_answered_ = false;
};

ConnectionManager::ConnectionManager(ServerContext& context, spdlog::logger& log,
                                     const ConnectionOptions& options)
    : context_(context),
      // The log has a rate limit for each name, so a flood of these lines crowds out no others.
      log_(log.clone("connections")),
      hello_timeout_(options.hello_timeout),
      metrics_(options.metrics),
      limiter_(options.limits) {}

void ConnectionManager::admit(std::shared_ptr<net::Connection> connection) {
  net::Origin origin = net::origin_of(connection->remote_address().host).value();
  const std::scoped_lock lock(mutex_);
  if (is_stopping_) return;
  const ConnectionLimiter::Verdict verdict = limiter_.enter(origin, net::steady_now());
  if (verdict.rejection) metrics_.rejection(*verdict.rejection);
  if (verdict.is_dropped) return;
  const auto socket =
      std::make_shared<ClientSocket>(*this, std::move(connection), std::move(origin), verdict);
  sockets_.insert(socket);
  socket->post([socket] { socket->answer(); });
}

void ConnectionManager::disconnect_all(Time limit) {
  std::unique_lock lock(mutex_);
  is_stopping_ = true;
  for (const auto& socket : sockets_) socket->post([socket] { socket->remove_member(); });
  released_.wait_for(lock, limit, [this] { return sockets_.empty(); });
}

int ConnectionManager::connection_count() {
  const std::scoped_lock lock(mutex_);
  return limiter_.admitted();
}

void ConnectionManager::release(const std::shared_ptr<ClientSocket>& socket) {
  const std::scoped_lock lock(mutex_);
  socket->leave(limiter_);
  sockets_.erase(socket);
  released_.notify_all();
}

}  // namespace linefall::server
