// The lines that `linefall-cli host` reads, and what each asks of the server.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "client/core/session/session.hpp"

namespace linefall::client {

// The server does not acknowledge a request, so an order knows its own effect when it sees it.
struct Order {
  enum class Then : std::uint8_t { go_on, await_result, quit };

  std::optional<v1::ClientMessage> request;
  std::function<bool(const v1::RoomState&)> has_effect = [](const v1::RoomState&) { return true; };
  Then then = Then::go_on;
};

// The session must be in a room. A blank line or a comment is an order to do nothing.
// Throws std::invalid_argument.
Order order_from(std::string line, const Session& session);

// A line for each order.
std::string orders_help();

}  // namespace linefall::client
