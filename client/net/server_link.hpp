// A Session joined to a server by a socket, on a thread of its own, so that the connection lives
// whatever the rest of the program is doing. If the connection breaks, it dials again.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/core/session/session.hpp"

namespace linefall::client {

// The steady clock that a link gives its session.
Time steady_now();

inline constexpr std::chrono::seconds default_reconnect_time{120};

struct LinkOptions {
  std::string server;  // HOST[:PORT]
  std::string name;
  // Holds the player's key and the pinned servers. Without one the player is a guest, and accepts
  // the server's key for this connection alone.
  std::optional<std::filesystem::path> profile;
  // Accept this server key and no other. A profile's pin is replaced by it.
  std::optional<std::string> trusted_key;
  bool remembers_key = true;  // False for an embedded server, whose key is new every time.
  // The session pings, so a server that is silent for this long is gone.
  Time silence_timeout = std::chrono::seconds{5};
  std::string server_password;
  // How long it goes on dialling a server that it has lost. Zero for not at all.
  Time reconnect_time = default_reconnect_time;
};

struct LinkStatus {
  enum class State : std::uint8_t { connecting, open, reconnecting, closed };

  State state = State::connecting;
  // While reconnecting and once closed: what happened and what to try, for a person to read.
  std::string problem;
  v1::ErrorCode refusal = v1::ERROR_CODE_UNSPECIFIED;  // If the problem is the server's last word.
  int reconnects = 0;                                  // Those that a Welcome completed.
  Time gives_up_at{};                                  // While reconnecting.
  // Once closed because the server's key is not the pinned one: the key that it showed.
  std::optional<std::string> changed_key;
  bool has_certificate_fault = false;  // With `changed_key`: `problem` names a fault as the cause.
  Time heard_at{};                     // When the server last sent anything.
  std::uint64_t bytes_in = 0;          // Both are counted inside TLS.
  std::uint64_t bytes_out = 0;
};

class ServerLink {
 public:
  // Returns at once. Any failure, even a malformed address, shows in `status`.
  explicit ServerLink(LinkOptions options);
  ServerLink(const ServerLink&) = delete;
  ServerLink& operator=(const ServerLink&) = delete;
  // Leaves the room, if any, and hangs up. It waits only briefly for that.
  ~ServerLink();

  // Runs `use` with the session locked, then sends what it queued. Any thread may call it, also
  // before the link is open and after it has closed.
  void with_session(const std::function<void(Session&)>& use);
  LinkStatus status() const;

 private:
  class Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace linefall::client
