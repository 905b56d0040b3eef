// A ReconnectingLink over a socket, updated by a thread of its own, so that the connection lives
// whatever the rest of the program is doing.
#pragma once

#include <functional>
#include <mutex>
#include <optional>

#include "client/net/socket_transport.hpp"

namespace linefall::client {

class ServerLink {
 public:
  // Returns at once. Any failure, even a malformed address, shows in `status`.
  explicit ServerLink(const LinkOptions& options);
  // Leaves the room, if any, and disconnects. It waits only briefly for that.
  ~ServerLink();

  // Runs `use` with the session locked, then sends what it queued. Any thread may call it, also
  // before the link is open and after it has closed.
  void with_session(const std::function<void(Session&)>& use);
  LinkStatus status() const;

 private:
  void update();

  mutable std::recursive_mutex mutex_;  // So that `status` works inside `with_session`.
  net::EventLoop loop_;
  ReconnectingLink link_;
  std::optional<Time> next_update_;
};

}  // namespace linefall::client
