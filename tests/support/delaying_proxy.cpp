#include "tests/support/delaying_proxy.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>
#include <vector>

#include "tests/support/sockets.hpp"

namespace linefall::test {
namespace {

constexpr std::chrono::milliseconds proxy_step{2};

}  // namespace

DelayingProxy::DelayingProxy(const std::string& server, std::chrono::milliseconds round_trip)
    : delay_(round_trip / 2), listener_(listen_on_loopback()) {
  if (listener_ < 0) throw std::runtime_error("the proxy cannot listen");
  address_ = "127.0.0.1:" + std::to_string(port_of(listener_));
  forward_to(server);
  thread_ = std::thread([this] { run(); });
}

DelayingProxy::~DelayingProxy() {
  {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
  }
  thread_.join();
  reset();
  close_socket(listener_);
}

void DelayingProxy::reset() {
  const std::scoped_lock lock(mutex_);
  for (const Pair& pair : std::exchange(pairs_, {})) {
    close_with_reset(pair.up.from);
    close_with_reset(pair.up.to);
  }
}

void DelayingProxy::fall_silent() {
  const std::scoped_lock lock(mutex_);
  for (Pair& pair : pairs_) pair.is_silent = true;
}

void DelayingProxy::forward_to(const std::string& server) {
  const std::scoped_lock lock(mutex_);
  server_port_ = static_cast<std::uint16_t>(std::stoi(server.substr(server.rfind(':') + 1)));
}

void DelayingProxy::refuse_connections() {
  const std::scoped_lock lock(mutex_);
  server_port_ = 0;
}

void DelayingProxy::run() {
  while (true) {
    wait_for_bytes();
    const std::scoped_lock lock(mutex_);
    if (is_stopping_) return;
    accept_client();
    for (Pair& pair : pairs_) {
      if (pair.is_silent) continue;
      forward_bytes(pair.up);
      forward_bytes(pair.down);
    }
  }
}

void DelayingProxy::wait_for_bytes() {
  std::vector<int> sockets{listener_};
  {
    const std::scoped_lock lock(mutex_);
    for (const Pair& pair : pairs_) {
      for (const Direction* direction : {&pair.up, &pair.down}) {
        if (!pair.is_silent && !direction->has_read_all) sockets.push_back(direction->from);
      }
    }
  }
  is_any_readable(sockets, proxy_step);
}

void DelayingProxy::accept_client() {
  if (!is_any_readable({&listener_, 1})) return;
  const int client = accept_connection(listener_);
  if (client < 0) return;
  const int server = server_port_ == 0 ? -1 : connect_to_loopback(server_port_);
  if (server < 0) {
    close_with_reset(client);
    return;
  }
  pairs_.push_back({.up = {.from = client, .to = server}, .down = {.from = server, .to = client}});
}

void DelayingProxy::forward_bytes(Direction& direction) {
  const Clock::time_point now = Clock::now();
  std::array<char, 16'384> buffer{};
  if (!direction.has_read_all && is_any_readable({&direction.from, 1})) {
    const int size = receive_bytes(direction.from, buffer);
    direction.has_read_all = size <= 0;
    direction.chunks.push_back({now + delay_, std::string(buffer.data(), std::max(size, 0))});
  }
  for (; !direction.chunks.empty() && direction.chunks.front().due <= now;
       direction.chunks.pop_front()) {
    const std::string& bytes = direction.chunks.front().bytes;
    if (bytes.empty()) {
      end_sending(direction.to);
      continue;
    }
    send_bytes(direction.to, bytes);
  }
}

}  // namespace linefall::test
