#include "tests/support/delaying_proxy.hpp"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>
#include <vector>

namespace linefall::test {
namespace {

constexpr int proxy_step_ms = 2;

sockaddr_in loopback_at(std::uint16_t port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  return address;
}

sockaddr* as_generic(sockaddr_in& address) {
  return reinterpret_cast<sockaddr*>(&address);  // NOLINT(*-reinterpret-cast)
}

void close_with_reset(int socket) {
  const linger at_once{.l_onoff = 1, .l_linger = 0};
  setsockopt(socket, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
  close(socket);
}

}  // namespace

DelayingProxy::DelayingProxy(const std::string& server, std::chrono::milliseconds round_trip)
    : delay_(round_trip / 2),
      listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)) {
  sockaddr_in own = loopback_at(0);
  socklen_t size = sizeof own;
  if (bind(listener_, as_generic(own), size) != 0 || listen(listener_, SOMAXCONN) != 0 ||
      getsockname(listener_, as_generic(own), &size) != 0) {
    throw std::system_error(errno, std::generic_category(), "the proxy cannot listen");
  }
  address_ = "127.0.0.1:" + std::to_string(ntohs(own.sin_port));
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
  close(listener_);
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
  std::vector<pollfd> sockets{{listener_, POLLIN, 0}};
  {
    const std::scoped_lock lock(mutex_);
    for (const Pair& pair : pairs_) {
      for (const Direction* direction : {&pair.up, &pair.down}) {
        if (!pair.is_silent && !direction->has_read_all)
          sockets.push_back({direction->from, POLLIN, 0});
      }
    }
  }
  poll(sockets.data(), sockets.size(), proxy_step_ms);
}

void DelayingProxy::accept_client() {
  const int client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC);
  if (client < 0) return;
  const int server = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in target = loopback_at(server_port_);
  if (server_port_ == 0 || connect(server, as_generic(target), sizeof target) != 0) {
    close(server);
    close_with_reset(client);
    return;
  }
  const int yes = 1;
  for (const int end : {client, server})
    setsockopt(end, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  pairs_.push_back({.up = {.from = client, .to = server}, .down = {.from = server, .to = client}});
}

void DelayingProxy::forward_bytes(Direction& direction) {
  const Clock::time_point now = Clock::now();
  std::array<char, 16'384> buffer{};
  const ssize_t size = recv(direction.from, buffer.data(), buffer.size(), MSG_DONTWAIT);
  if (!direction.has_read_all && (size >= 0 || errno != EAGAIN)) {
    direction.has_read_all = size <= 0;
    direction.chunks.push_back(
        {now + delay_, std::string(buffer.data(), std::max<ssize_t>(size, 0))});
  }
  for (; !direction.chunks.empty() && direction.chunks.front().due <= now;
       direction.chunks.pop_front()) {
    const std::string& bytes = direction.chunks.front().bytes;
    if (bytes.empty()) {
      shutdown(direction.to, SHUT_WR);
      continue;
    }
    send(direction.to, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }
}

}  // namespace linefall::test
