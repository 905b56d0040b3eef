// A bad link between a test's clients and its server: a TCP proxy on loopback that can delay and
// cut connections.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <list>
#include <mutex>
#include <string>
#include <thread>

namespace linefall::test {

class DelayingProxy {
 public:
  using Clock = std::chrono::steady_clock;

  // `server` is 127.0.0.1:PORT. Throws std::runtime_error if it cannot listen.
  explicit DelayingProxy(const std::string& server, std::chrono::milliseconds round_trip = {});
  DelayingProxy(const DelayingProxy&) = delete;
  DelayingProxy& operator=(const DelayingProxy&) = delete;
  ~DelayingProxy();

  const std::string& address() const { return address_; }

  // These two are about the connections that it has now.
  void reset();
  // Both ends stay open, and receive nothing more.
  void fall_silent();
  // These two are about later connections.
  void forward_to(const std::string& server);
  void refuse_connections();

 private:
  struct Chunk {
    Clock::time_point due;
    std::string bytes;  // Empty for the end of the stream.
  };

  struct Direction {
    int from = -1;
    int to = -1;
    std::deque<Chunk> chunks;
    bool has_read_all = false;
  };

  struct Pair {
    Direction up;
    Direction down;
    bool is_silent = false;
  };

  void run();
  void wait_for_bytes();
  void accept_client();
  void forward_bytes(Direction& direction);

  Clock::duration delay_;
  int listener_;
  std::string address_;

  std::mutex mutex_;
  std::uint16_t server_port_ = 0;
  std::list<Pair> pairs_;
  bool is_stopping_ = false;
  std::thread thread_;
};

}  // namespace linefall::test
