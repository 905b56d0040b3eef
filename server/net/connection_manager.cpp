#include "server/net/connection_manager.hpp"

#include <fmt/core.h>
#include <spdlog/logger.h>

#include <utility>

namespace linefall::server {
namespace {

v1::ServerMessage farewell_for(Rebuff rebuff, const ConnectionLimits& limits) {
  v1::ServerMessage message;
  v1::Error& error = *message.mutable_error();
  error.set_fatal(true);
  error.set_code(v1::ERROR_CODE_FULL);
  switch (rebuff) {
    case Rebuff::server_full:
      error.set_message(
          fmt::format("the server is full: its limit of connections is {}", limits.total));
      break;
    case Rebuff::address_full:
      error.set_message(fmt::format("too many connections come from your address: the limit is {}",
                                    limits.per_address));
      break;
    case Rebuff::no_hello:
      error.set_code(v1::ERROR_CODE_WRONG_STATE);
      error.set_message("no Hello came in time");
      break;
  }
  return message;
}

}  // namespace

// A connection, as the lobby's Socket.
class Switchboard::ClientSocket : public Socket,
                                  public std::enable_shared_from_this<ClientSocket>,
                                  private net::Connection::Observer {
 public:
  ClientSocket(Switchboard& switchboard, std::shared_ptr<net::Connection> connection,
               net::Origin origin, Gate::Verdict verdict)
      : switchboard_(switchboard),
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

  void answer() { connection_->answer(*this); }
  void leave(Gate& gate) const { gate.leave(origin_, verdict_); }

  void dismiss() {
    if (line_) {
      line_->on_stopping();
    } else {
      close();
    }
  }

 private:
  void on_open(const net::Peer& peer) override {
    if (verdict_.rebuff && !switchboard_.lobby_.is_admin(peer.fingerprint)) {
      turn_away(*verdict_.rebuff);
      return;
    }
    switchboard_.log_->info("{} connected as {}", address(),
                            peer.fingerprint.empty() ? "a guest" : peer.fingerprint);
    line_ = switchboard_.lobby_.connect(shared_from_this(), peer.fingerprint, origin_.name);
    connection_->loop().post_at(net::steady_now() + switchboard_.hello_timeout_,
                                [weak = weak_from_this()] {
                                  if (const auto self = weak.lock()) self->insist_on_hello();
                                });
  }

  void on_bytes(std::string_view bytes) override {
    switchboard_.meter_.received(bytes.size());
    line_->on_bytes(bytes);
  }

  void on_sent(std::size_t bytes) override { switchboard_.meter_.sent(bytes); }
  void on_fell_behind() override { line_->on_fell_behind(); }

  void on_closed(const std::string& reason) override {
    const auto self = shared_from_this();
    // A failed handshake is not logged: on the open internet, scanners would fill the log.
    if (line_) {
      switchboard_.log_->info("{} disconnected: {}", address(), reason);
      std::exchange(line_, nullptr)->on_closed();
    }
    switchboard_.release(self);
  }

  // The lobby sends nothing until it has had a Hello, or has given up on the client.
  void insist_on_hello() {
    if (was_answered_ || !line_) return;
    switchboard_.meter_.rebuff(Rebuff::no_hello);
    turn_away(Rebuff::no_hello);
  }

  void turn_away(Rebuff rebuff) {
    const v1::ServerMessage farewell = farewell_for(rebuff, switchboard_.gate_.limits());
    switchboard_.log_->info("{} was turned away: {}", address(), farewell.error().message());
    send({frame_of(farewell)});
    close();
  }

  std::string address() const { return to_string(connection_->caller()); }

  Switchboard& switchboard_;
  std::shared_ptr<net::Connection> connection_;
  net::Origin origin_;
  Gate::Verdict verdict_;
  std::shared_ptr<Line> line_;  // Only while the connection is open.
  bool was_answered_ = false;
};

Switchboard::Switchboard(Lobby& lobby, spdlog::logger& log, const SwitchboardOptions& options)
    : lobby_(lobby),
      // The log has a ration for each name, so a flood of these lines crowds out no others.
      log_(log.clone("connections")),
      hello_timeout_(options.hello_timeout),
      meter_(options.meter),
      gate_(options.limits) {}

void Switchboard::admit(std::shared_ptr<net::Connection> connection) {
  net::Origin origin = net::origin_of(connection->caller().host).value();
  const std::scoped_lock lock(mutex_);
  if (is_stopping_) return;
  const Gate::Verdict verdict = gate_.enter(origin, net::steady_now());
  if (verdict.rebuff) meter_.rebuff(*verdict.rebuff);
  if (verdict.is_dropped) return;
  const auto socket =
      std::make_shared<ClientSocket>(*this, std::move(connection), std::move(origin), verdict);
  sockets_.insert(socket);
  socket->post([socket] { socket->answer(); });
}

void Switchboard::dismiss_all(Time limit) {
  std::unique_lock lock(mutex_);
  is_stopping_ = true;
  for (const auto& socket : sockets_) socket->post([socket] { socket->dismiss(); });
  released_.wait_for(lock, limit, [this] { return sockets_.empty(); });
}

int Switchboard::connection_count() {
  const std::scoped_lock lock(mutex_);
  return gate_.admitted();
}

void Switchboard::release(const std::shared_ptr<ClientSocket>& socket) {
  const std::scoped_lock lock(mutex_);
  socket->leave(gate_);
  sockets_.erase(socket);
  released_.notify_all();
}

}  // namespace linefall::server
