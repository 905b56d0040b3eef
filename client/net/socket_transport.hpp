// The Transport of native programs: a TLS socket on a thread of its own.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/core/session/reconnecting_link.hpp"
#include "common/net/event_loop.hpp"

namespace linefall::client {

// The clock by which the transport stamps what arrives.
using net::steady_now;

// Of these, the transport reads the server and what concerns keys; the rest are a LinkConfig's.
struct LinkOptions {
  std::string server;  // HOST[:PORT]
  std::string name;
  // Holds the player's key and the pinned servers. Without one the player is a guest, and accepts
  // the server's key for this connection alone.
  std::optional<std::filesystem::path> profile;
  // Accept this server key and no other. A profile's pin is replaced by it.
  std::optional<std::string> trusted_key;
  bool remembers_key = true;  // False for an embedded server, whose key is new every time.
  Time silence_timeout = default_silence_timeout;
  std::string server_password;
  Time reconnect_time = default_reconnect_time;
  std::string view_token;
};

// `on_event` is called on the transport's thread whenever an event has been queued.
std::unique_ptr<Transport> socket_transport(
    LinkOptions options, std::function<void()> on_event = [] {});

}  // namespace linefall::client
