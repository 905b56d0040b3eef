#include "tests/support/sockets.hpp"

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <csignal>
#include <vector>

#include "tests/support/wait.hpp"

namespace linefall::test {
namespace {

#ifdef _WIN32
constexpr DWORD read_timeout = patience / std::chrono::milliseconds{1};
constexpr auto poll = WSAPoll;

int open_socket() {
  WSADATA version{};
  WSAStartup(MAKEWORD(2, 2), &version);
  return static_cast<int>(socket(AF_INET, SOCK_STREAM, 0));
}

int accept_socket(int listener) { return static_cast<int>(accept(listener, nullptr, nullptr)); }
#else
constexpr timeval read_timeout{.tv_sec = patience.count()};

int open_socket() {
  std::signal(SIGPIPE, SIG_IGN);
  return socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
}

int accept_socket(int listener) { return accept4(listener, nullptr, nullptr, SOCK_CLOEXEC); }
#endif

template <typename Value>
void set_option(int socket, int level, int name, const Value& value) {
  setsockopt(socket, level, name, reinterpret_cast<const char*>(&value), sizeof value);
}

int prepared(int socket) {
  set_option(socket, SOL_SOCKET, SO_RCVTIMEO, read_timeout);
  set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
  return socket;
}

sockaddr_in loopback_at(std::uint16_t port) {
  sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  return address;
}

sockaddr* as_generic(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

}  // namespace

int connect_to_loopback(std::uint16_t port, int receive_buffer_bytes) {
  const int socket = open_socket();
  if (receive_buffer_bytes > 0) set_option(socket, SOL_SOCKET, SO_RCVBUF, receive_buffer_bytes);
  sockaddr_in server = loopback_at(port);
  if (connect(socket, as_generic(server), sizeof server) == 0) return prepared(socket);
  close_socket(socket);
  return -1;
}

int listen_on_loopback() {
  const int socket = open_socket();
  sockaddr_in own = loopback_at(0);
  if (bind(socket, as_generic(own), sizeof own) == 0 && listen(socket, SOMAXCONN) == 0)
    return socket;
  close_socket(socket);
  return -1;
}

int accept_connection(int listener) { return prepared(accept_socket(listener)); }

std::uint16_t port_of(int socket) {
  sockaddr_in own{};
  socklen_t size = sizeof own;
  getsockname(socket, as_generic(own), &size);
  return ntohs(own.sin_port);
}

bool is_any_readable(std::span<const int> sockets, std::chrono::milliseconds wait) {
  std::vector<pollfd> watched;
  watched.reserve(sockets.size());
  for (const int socket : sockets)
    watched.push_back({.fd = static_cast<decltype(pollfd::fd)>(socket), .events = POLLIN});
  return poll(watched.data(), static_cast<unsigned>(watched.size()),
              static_cast<int>(wait.count())) > 0;
}

int send_bytes(int socket, std::string_view bytes) {
  return static_cast<int>(send(socket, bytes.data(), static_cast<int>(bytes.size()), 0));
}

int receive_bytes(int socket, std::span<char> space) {
  return static_cast<int>(recv(socket, space.data(), static_cast<int>(space.size()), 0));
}

#ifdef _WIN32
bool has_read_timed_out() { return WSAGetLastError() == WSAETIMEDOUT; }
void end_sending(int socket) { shutdown(socket, SD_SEND); }
void close_socket(int socket) { closesocket(socket); }
#else
bool has_read_timed_out() { return errno == EAGAIN; }
void end_sending(int socket) { shutdown(socket, SHUT_WR); }
void close_socket(int socket) { close(socket); }
#endif

void close_with_reset(int socket) {
  set_option(socket, SOL_SOCKET, SO_LINGER, linger{.l_onoff = 1, .l_linger = 0});
  close_socket(socket);
}

}  // namespace linefall::test
