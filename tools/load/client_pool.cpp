#include "tools/load/client_pool.hpp"

#include <future>
#include <stdexcept>
#include <utility>

#include "server/http/websocket.hpp"

namespace linefall::load {
namespace {

constexpr Time slice_interval = std::chrono::milliseconds{1};
// More handshakes at once would hold up those who are already playing.
constexpr int max_connecting = 8;

}  // namespace

class ClientPool::Client final : private net::Connection::Observer {
 public:
  Client(ClientPool& pool, LoadClient& logic) : pool_(pool), logic_(logic) {}

  void connect() {
    connection_ = std::make_shared<net::Connection>(pool_.loop_, pool_.tls_);
    connection_->connect(pool_.server_, *this);
  }

  void poll() {
    if (!is_open_) return;
    const std::vector<Frame> frames = logic_.poll(net::steady_now());
    if (!frames.empty()) connection_->send(frames);
  }

  void drop() {
    if (!is_open_) return;
    is_open_ = false;
    was_dropped_ = true;
    connection_->abort(Message("dropped on purpose"));
  }

 private:
  void on_open(const net::Peer& /*peer*/) override {
    if (!pool_.uses_websocket_) {
      start_playing();
      return;
    }
    const Frame request{std::make_shared<const std::string>(
        "GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")};
    connection_->send({&request, 1});
  }

  void on_bytes(std::string_view bytes) override {
    if (is_open_) {
      logic_.on_bytes(bytes, net::steady_now());
    } else if (bytes.starts_with("HTTP/1.1 101")) {  // It comes whole, as one TLS record.
      connection_->add_layer(server::make_websocket_layer(net::TlsTunnel::Side::client));
      start_playing();
    } else {
      pool_.fail("The server refused a WebSocket.");
    }
  }

  void start_playing() {
    is_open_ = true;
    --pool_.connecting_;
  }

  void on_closed(const Message& reason) override {
    is_open_ = false;
    if (std::exchange(was_dropped_, false)) {
      logic_.on_disconnected();
      pool_.waiting_to_connect_.push_back(this);
    } else {
      pool_.fail("A client lost its connection: " + reason.text + '.');
    }
  }

  ClientPool& pool_;
  LoadClient& logic_;
  std::shared_ptr<net::Connection> connection_;
  bool is_open_ = false;
  bool was_dropped_ = false;
};

ClientPool::ClientPool(net::Address server, bool uses_websocket,
                       const std::vector<LoadClient*>& load_clients, Time turn_interval,
                       LoadStats& stats)
    : loop_([this](const std::exception& error) { fail(error.what()); }),
      server_(std::move(server)),
      uses_websocket_(uses_websocket),
      turn_interval_(turn_interval),
      stats_(stats) {
  if (uses_websocket) tls_.ask_for_http();
  for (LoadClient* const logic : load_clients) {
    clients_.push_back(std::make_unique<Client>(*this, *logic));
    waiting_to_connect_.push_back(clients_.back().get());
  }
  loop_.post([this] { run_slice(net::steady_now()); });
}

ClientPool::~ClientPool() { loop_.stop(); }

void ClientPool::between_turns(const std::function<void()>& work) {
  const auto task = std::make_shared<std::packaged_task<void()>>([&] {
    if (!failure_.empty()) throw std::runtime_error(failure_);
    work();
  });
  std::future<void> done = task->get_future();
  loop_.post([task] { (*task)(); });
  done.get();
}

void ClientPool::reconnect_every(Time interval) {
  between_turns([&] {
    between_drops_ = interval / std::ssize(clients_);
    next_drop_ = net::steady_now();
  });
}

void ClientPool::run_slice(Time due) {
  const Time now = net::steady_now();
  stats_.turn_lateness.add(now - due);
  const std::size_t slices_per_turn = turn_interval_ / slice_interval;
  // Whole turns that it has missed are not made up.
  for (due += (now - due) / turn_interval_ * turn_interval_; due <= now; due += slice_interval) {
    for (std::size_t index = slices_++ % slices_per_turn; index < clients_.size();
         index += slices_per_turn) {
      clients_[index]->poll();
    }
  }
  drop_some(now);
  connect_some();
  loop_.post_at(due, [this, due] { run_slice(due); });
}

void ClientPool::connect_some() {
  for (; connecting_ < max_connecting && !waiting_to_connect_.empty();
       waiting_to_connect_.pop_front()) {
    ++connecting_;
    waiting_to_connect_.front()->connect();
  }
}

void ClientPool::drop_some(Time now) {
  for (; between_drops_ > Time{} && next_drop_ <= now; next_drop_ += between_drops_) {
    clients_[drops_++ % clients_.size()]->drop();
  }
}

void ClientPool::fail(const std::string& cause) {
  if (failure_.empty()) failure_ = cause;
}

}  // namespace linefall::load
