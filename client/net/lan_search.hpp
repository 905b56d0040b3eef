// One search for servers on the local network. Nothing else in the client broadcasts.
#pragma once

#include <list>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "client/core/session/found_server.hpp"
#include "client/net/lan.hpp"
#include "common/net/datagram_socket.hpp"

namespace linefall::client {

inline constexpr Time lan_search_time = std::chrono::milliseconds{1500};
inline constexpr std::size_t max_found_servers = 200;

class LanSearch {
 public:
  // Returns at once. Throws std::runtime_error if this computer is on no network.
  explicit LanSearch(const Lan& lan);
  ~LanSearch();

  // So far, by address.
  std::vector<FoundServer> found() const;
  bool is_over(Time now) const { return now >= started_at_ + lan_search_time; }

 private:
  void ask_from(const std::string& host, const net::Address& everyone);
  void on_datagram(const net::Address& from, std::string_view bytes);

  Time started_at_ = net::steady_now();
  mutable std::mutex mutex_;
  std::map<std::string, FoundServer> found_;
  net::EventLoop loop_;
  std::list<net::DatagramSocket> sockets_;
};

}  // namespace linefall::client
