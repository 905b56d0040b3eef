// Answers the clients that search the local network. It never speaks first.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/net/datagram_socket.hpp"
#include "linefall/v1/lan.pb.h"
#include "server/base/rate_limit.hpp"

namespace linefall::server {

// Stop its loop before destroying it.
class LanResponder {
 public:
  // `describe` is called on `loop`. Throws std::runtime_error if it cannot listen.
  LanResponder(net::EventLoop& loop, const net::Address& address,
               std::function<v1::LanAnswer()> describe);

  const net::Address& address() const { return socket_.address(); }

 private:
  std::optional<std::string> answer(const net::Address& asker, std::string_view bytes);

  std::function<v1::LanAnswer()> describe_;
  RateLimit answers_;
  net::DatagramSocket socket_;
};

}  // namespace linefall::server
