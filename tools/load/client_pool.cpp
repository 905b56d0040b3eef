#include "tools/load/client_pool.hpp"

#include <future>
#include <stdexcept>
#include <utility>

namespace linefall::load {
namespace {

constexpr Time beat_interval = std::chrono::milliseconds{1};
// More handshakes at once would hold up those who are already playing.
constexpr int max_dialling = 8;

}  // namespace

class ClientPool::Client final : private net::Connection::Observer {
 public:
  Client(ClientPool& crowd, LoadClient& script) : crowd_(crowd), script_(script) {}

  void dial() {
    connection_ = std::make_shared<net::Connection>(crowd_.loop_, crowd_.tls_);
    connection_->connect(crowd_.server_, *this);
  }

  void take_turn() {
    if (!is_open_) return;
    const std::vector<Frame> frames = script_.take_turn(net::steady_now());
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
    is_open_ = true;
    --crowd_.dialling_;
  }

  void on_bytes(std::string_view bytes) override { script_.hear(bytes, net::steady_now()); }

  void on_closed(const Message& reason) override {
    is_open_ = false;
    if (std::exchange(was_dropped_, false)) {
      script_.start_over();
      crowd_.waiting_to_dial_.push_back(this);
    } else {
      crowd_.fail("A client lost its connection: " + reason.text + '.');
    }
  }

  ClientPool& crowd_;
  LoadClient& script_;
  std::shared_ptr<net::Connection> connection_;
  bool is_open_ = false;
  bool was_dropped_ = false;
};

ClientPool::ClientPool(net::Address server, const std::vector<LoadClient*>& scripts,
                       Time turn_interval, LoadStats& ledger)
    : loop_([this](const std::exception& error) { fail(error.what()); }),
      server_(std::move(server)),
      turn_interval_(turn_interval),
      ledger_(ledger) {
  for (LoadClient* const script : scripts) {
    clients_.push_back(std::make_unique<Client>(*this, *script));
    waiting_to_dial_.push_back(clients_.back().get());
  }
  loop_.post([this] { beat(net::steady_now()); });
}

ClientPool::~ClientPool() { loop_.stop(); }

void ClientPool::between(const std::function<void()>& work) {
  const auto task = std::make_shared<std::packaged_task<void()>>([&] {
    if (!failure_.empty()) throw std::runtime_error(failure_);
    work();
  });
  std::future<void> done = task->get_future();
  loop_.post([task] { (*task)(); });
  done.get();
}

void ClientPool::reconnect_every(Time interval) {
  between([&] {
    between_drops_ = interval / std::ssize(clients_);
    next_drop_ = net::steady_now();
  });
}

void ClientPool::beat(Time due) {
  const Time now = net::steady_now();
  ledger_.turn_lateness.add(now - due);
  const std::size_t beats_per_turn = turn_interval_ / beat_interval;
  // Whole turns that it has missed are not made up.
  for (due += (now - due) / turn_interval_ * turn_interval_; due <= now; due += beat_interval) {
    for (std::size_t index = beats_++ % beats_per_turn; index < clients_.size();
         index += beats_per_turn) {
      clients_[index]->take_turn();
    }
  }
  drop_some(now);
  dial_some();
  loop_.post_at(due, [this, due] { beat(due); });
}

void ClientPool::dial_some() {
  for (; dialling_ < max_dialling && !waiting_to_dial_.empty(); waiting_to_dial_.pop_front()) {
    ++dialling_;
    waiting_to_dial_.front()->dial();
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
