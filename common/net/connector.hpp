// Opens a TCP connection to the first of a host's addresses that answers, by staggered attempts
// (RFC 8305). Use it only on its loop.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <system_error>
#include <vector>

#include "common/net/event_loop.hpp"

namespace linefall::net {

inline constexpr Time connection_attempt_delay = std::chrono::milliseconds{250};

// IPv6 and IPv4 by turns, starting with the family of the first, and otherwise in the same order.
std::vector<std::string> interleave_families(const std::vector<std::string>& numbers);

class TcpSocket;

// It must be owned by a shared_ptr. Destroying it ends the attempts, and the handler is not called.
class Connector : public std::enable_shared_from_this<Connector> {
 public:
  // Receives the socket that connected, or the last attempt's error and null.
  using Handler = std::function<void(std::error_code, TcpSocket*)>;

  Connector(EventLoop& loop, const std::vector<std::string>& numbers, std::uint16_t port,
            Handler handler);
  ~Connector();

  // There must be at least one number.
  void start() { start_attempt(0); }

 private:
  void start_attempt(std::size_t index);
  void end_attempt(std::size_t index, std::error_code error);

  EventLoop& loop_;
  std::vector<std::string> numbers_;
  std::uint16_t port_;
  Handler handler_;                                  // Empty once it has been called.
  std::vector<std::unique_ptr<TcpSocket>> sockets_;  // One for each attempt so far.
  std::size_t failures_ = 0;
};

}  // namespace linefall::net
