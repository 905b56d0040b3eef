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

std::string description_of(const ClientInfo& client) {
  const std::string who = client.is_guest() ? "a guest" : client.identity;
  const bool has_other_key = !client.key.empty() && client.key != client.identity;
  return who + (has_other_key ? ", by the key " + client.key : "") +
         (client.is_view_only() ? ", only to watch" : "");
}

}  // namespace

// A connection, as a session's Socket.
class ConnectionManager::ClientSocket : public Socket,
                                        public std::enable_shared_from_this<ClientSocket>,
                                        private net::Connection::Observer {
 public:
  ClientSocket(ConnectionManager& manager, std::shared_ptr<net::Connection> connection,
               net::Address address, net::Origin origin)
      : manager_(manager),
        connection_(std::move(connection)),
        address_(std::move(address)),
        origin_(std::move(origin)) {}

  void post(Task task) override { connection_->loop().post(std::move(task)); }
  std::size_t unsent_bytes() const override { return connection_->unsent_bytes(); }

  void send(const std::vector<Frame>& frames) override { connection_->send(frames); }

  void close() override {
    awaits_hello_ = false;
    connection_->close();
  }

  void on_welcome(const ClientInfo& client) override {
    // Its key is named as an admin's, but may have been revoked.
    if (verdict_.rejection && !manager_.context_.policy.is_admin(client))
      throw refusal_for(*verdict_.rejection, manager_.options_.limits);
    awaits_hello_ = false;
    if (client.page_origin || client.identity != client.key || client.is_view_only())
      manager_.log_->info("{} is {}", address(), description_of(client));
  }

  void answer() { connection_->accept(*this, origin_.is_trusted_proxy); }
  void take_over() { connection_->hand_over(*this); }
  const net::Origin& origin() const { return origin_; }

  void leave(ConnectionLimiter& limiter) const {
    if (!verdict_.is_dropped) limiter.leave(origin_, verdict_);
  }

  void close_unless_open() {
    if (!connection_->is_open()) close();
  }

  void stop() {
    if (session_) {
      session_->on_stopping();
    } else {
      close();
    }
  }

  void start_session(ClientInfo client) {
    verdict_ = manager_.take_place(shared_from_this());
    if (verdict_.is_dropped) {
      connection_->abort(Message("closed from this end"));
      return;
    }
    if (verdict_.rejection && !manager_.context_.policy.is_admin(client)) {
      reject(*verdict_.rejection);
      return;
    }
    manager_.log_->info("{} connected {}", address(),
                        client.page_origin ? "by WebSocket" : "as " + description_of(client));
    client.address = origin_.name;
    session_ = std::make_shared<ClientSession>(manager_.context_, shared_from_this(), client);
    connection_->loop().post_at(net::steady_now() + manager_.options_.hello_timeout,
                                [weak = weak_from_this()] {
                                  if (const auto self = weak.lock()) self->check_hello_timeout();
                                });
  }

 private:
  // The limits have counted the proxy so far, so the connection starts again as the client's.
  void on_forwarded() override {
    const auto self = shared_from_this();
    if (const auto next = manager_.add(connection_, connection_->remote_address().host)) {
      next->take_over();
      manager_.release(self);
    } else {
      close();
    }
  }

  void on_open(const net::Peer& peer) override {
    if (!peer.speaks_http) {
      start_session({.identity = peer.fingerprint});
    } else if (const HttpHandOver http = manager_.http(); http && http(connection_, peer)) {
      manager_.release(shared_from_this());
    } else {
      close();
    }
  }

  void on_bytes(std::string_view bytes) override {
    manager_.options_.metrics.received(bytes.size());
    session_->on_bytes(bytes);
  }

  void on_sent(std::size_t bytes) override { manager_.options_.metrics.sent(bytes); }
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

  void check_hello_timeout() {
    if (!awaits_hello_ || !session_) return;
    manager_.options_.metrics.rejection(RejectReason::no_hello);
    reject(RejectReason::no_hello);
  }

  void reject(RejectReason rejection) {
    const v1::ServerMessage last_message = rejection_error(rejection, manager_.options_.limits);
    manager_.log_->info("{} was turned away: {}", address(), last_message.error().message());
    send({frame_of(last_message)});
    close();
  }

  std::string address() const { return to_string(address_); }

  ConnectionManager& manager_;
  std::shared_ptr<net::Connection> connection_;
  net::Address address_;
  net::Origin origin_;
  ConnectionLimiter::Verdict verdict_{.is_dropped = true};  // It has no place until it is open.
  std::shared_ptr<SocketObserver> session_;                 // Only while the connection is open.
  bool awaits_hello_ = true;
};

ConnectionManager::ConnectionManager(ServerContext& context, spdlog::logger& log,
                                     const ConnectionOptions& options)
    : context_(context),
      // The log has a rate limit for each name, so a flood of these lines crowds out no others.
      log_(log.clone("connections")),
      options_(options),
      limiter_(options.limits),
      handshakes_(std::max(options.limits.per_address, max_http_connections_per_address)) {}

void ConnectionManager::admit(std::shared_ptr<net::Connection> connection) {
  // On its own loop, so that it has an observer before `disconnect_all` can close it.
  net::EventLoop& loop = connection->loop();
  loop.post([this, connection = std::move(connection)] {
    if (const auto socket = add(connection, connection->remote_address().host)) socket->answer();
  });
}

bool ConnectionManager::admit_websocket(std::shared_ptr<net::Connection> connection,
                                        const std::string& number, ClientInfo client) {
  const auto socket = add(std::move(connection), number);
  if (!socket) return false;
  socket->take_over();
  socket->start_session(std::move(client));
  return true;
}

void ConnectionManager::set_http(HttpHandOver hand_over) {
  const std::scoped_lock lock(mutex_);
  http_ = std::move(hand_over);
}

HttpHandOver ConnectionManager::http() {
  const std::scoped_lock lock(mutex_);
  return http_;
}

std::shared_ptr<ConnectionManager::ClientSocket> ConnectionManager::add(
    std::shared_ptr<net::Connection> connection, const std::string& number) {
  net::Address address{number, connection->remote_address().port};
  net::Origin origin = net::origin_of(number).value();
  origin.is_trusted_proxy = options_.trusted_proxies.contains(number);
  const std::scoped_lock lock(mutex_);
  if (is_stopping_) return nullptr;
  const bool is_new = !connection->is_open();
  if (is_new && !limiter_.allows_handshake(origin, net::steady_now())) {
    options_.metrics.rejection(RejectReason::too_fast);
    return nullptr;
  }
  auto socket =
      std::make_shared<ClientSocket>(*this, std::move(connection), std::move(address), origin);
  sockets_.insert(socket);
  const int free_places = options_.limits.total - limiter_.admitted() + spare_handshakes;
  if (const auto oldest = is_new ? handshakes_.add(socket, origin, free_places) : std::nullopt)
    (*oldest)->post([evicted = *oldest] { evicted->close_unless_open(); });
  return socket;
}

ConnectionLimiter::Verdict ConnectionManager::take_place(
    const std::shared_ptr<ClientSocket>& socket) {
  const std::scoped_lock lock(mutex_);
  handshakes_.remove(socket);
  const ConnectionLimiter::Verdict verdict = limiter_.enter(socket->origin(), net::steady_now());
  if (verdict.rejection) options_.metrics.rejection(*verdict.rejection);
  return verdict;
}

void ConnectionManager::disconnect_all(Time limit) {
  std::unique_lock lock(mutex_);
  is_stopping_ = true;
  for (const auto& socket : sockets_) socket->post([socket] { socket->stop(); });
  released_.wait_for(lock, limit, [this] { return sockets_.empty(); });
}

int ConnectionManager::connection_count() {
  const std::scoped_lock lock(mutex_);
  return limiter_.admitted() + handshakes_.size();
}

void ConnectionManager::release(const std::shared_ptr<ClientSocket>& socket) {
  const std::scoped_lock lock(mutex_);
  socket->leave(limiter_);
  handshakes_.remove(socket);
  sockets_.erase(socket);
  released_.notify_all();
}

}  // namespace linefall::server
