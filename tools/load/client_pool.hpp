// Many clients on one thread, each with a TLS connection of its own. Their turns are spread evenly
// over `turn_interval`, as those of strangers would be.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "common/net/connection.hpp"
#include "tools/load/load_client.hpp"

namespace linefall::load {

class ClientPool {
 public:
  // Starts to connect at once. From then on, touch the clients and the stats only through
  // `between_turns`.
  ClientPool(net::Address server, const std::vector<LoadClient*>& load_clients, Time turn_interval,
             LoadStats& stats);
  ClientPool(const ClientPool&) = delete;
  ClientPool& operator=(const ClientPool&) = delete;
  ~ClientPool();

  // Runs `work` between two turns, and waits for it. Throws std::runtime_error if any client has
  // failed.
  void between_turns(const std::function<void()>& work);
  // From now on the clients take it in turn to disconnect and reconnect, each this often. Zero for
  // never.
  void reconnect_every(Time interval);

 private:
  class Client;

  void run_slice(Time due);
  void connect_some();
  void drop_some(Time now);
  void fail(const std::string& cause);

  net::EventLoop loop_;
  net::TlsContext tls_ = net::TlsContext::for_client(std::nullopt);
  net::Address server_;
  Time turn_interval_;
  LoadStats& stats_;
  std::vector<std::unique_ptr<Client>> clients_;
  std::deque<Client*> waiting_to_connect_;
  int connecting_ = 0;
  std::size_t slices_ = 0;
  Time between_drops_{};
  Time next_drop_{};
  std::size_t drops_ = 0;
  std::string failure_;  // The first.
};

}  // namespace linefall::load
