// Waiting for a server's reply, with a broken connection reported as CommandFailed.
#pragma once

#include <functional>
#include <optional>

#include "client/cli/commands/command_failed.hpp"
#include "client/net/server_link.hpp"
#include "common/net/stop_signals.hpp"

namespace linefall::client {

// Also the time between two pictures in a terminal. Bots do not depend on it: the link drives them.
inline constexpr Time poll_interval = std::chrono::milliseconds{33};

inline void require_connection(const LinkStatus& status) {
  if (status.state != LinkStatus::State::closed) return;
  if (status.refusal == v1::ERROR_CODE_WRONG_SERVER_PASSWORD)
    throw CommandFailed(status.problem + ". Give it with --server-password.");
  if (status.refusal == v1::ERROR_CODE_KEY_REQUIRED)
    throw CommandFailed(with_key_advice(status.problem));
  throw CommandFailed(status.changed_key
                          ? status.problem + " To accept it, add --trust-key " + *status.changed_key
                          : status.problem);
}

// Takes the session's notices, and throws if the server has refused the request. A fatal error is
// left to the link, which knows what to advise.
template <typename Reply>
std::optional<Reply> notice_in(Session& session) {
  for (const Notice& notice : session.take_notices()) {
    if (const auto* const reply = std::get_if<Reply>(&notice)) return *reply;
    const auto* const error = std::get_if<v1::Error>(&notice);
    if (error != nullptr && !error->fatal()) throw CommandFailed(error->message());
  }
  return std::nullopt;
}

// Polls until `reply_in` finds something in the session.
template <typename Reply>
Reply await_reply(ServerLink& link, const std::function<std::optional<Reply>(Session&)>& reply_in =
                                        notice_in<Reply>) {
  const net::StopSignals signals;
  while (!signals.wait_for(poll_interval)) {
    const LinkStatus status = link.status();
    std::optional<Reply> reply;
    link.with_session([&](Session& session) { reply = reply_in(session); });
    if (reply) return *reply;
    require_connection(status);
    // The request went with the connection.
    if (status.state == LinkStatus::State::reconnecting) throw CommandFailed(status.problem);
    if (status.reconnects > 0) throw CommandFailed("The connection broke before the answer came.");
  }
  throw CommandFailed("Stopped before the server had answered.");
}

}  // namespace linefall::client
