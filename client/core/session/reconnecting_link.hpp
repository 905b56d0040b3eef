// A Session over a Transport, which reconnects when the connection breaks or goes silent. It owns
// no socket, clock or thread.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "client/core/session/reconnect_backoff.hpp"
#include "client/core/session/session.hpp"
#include "client/core/session/transport.hpp"
#include "common/wire/framing.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client {

// The session pings, so a server that is silent for this long is gone.
inline constexpr std::chrono::seconds default_silence_timeout{5};
inline constexpr std::chrono::seconds default_reconnect_time{120};

struct LinkConfig {
  std::string name;
  std::string server_password;
  Time silence_timeout = default_silence_timeout;
  Time reconnect_time = default_reconnect_time;  // How long it keeps trying. Zero for not at all.
  std::uint32_t seed = 1;                        // Of the backoff.
  std::string view_token;                        // In place of the password.
};

struct LinkStatus {
  enum class State : std::uint8_t { connecting, open, reconnecting, closed };

  State state = State::connecting;
  // While reconnecting and once closed: what happened and what to try, for a person to read.
  Message reason;
  std::string problem;                                 // Its English, safe for a terminal.
  v1::ErrorCode refusal = v1::ERROR_CODE_UNSPECIFIED;  // If it is the server's fatal error.
  int reconnects = 0;                                  // Those that a Welcome completed.
  Time gives_up_at{};                                  // While reconnecting.
  // Once closed because the server's key is not the pinned one: the key that it showed.
  std::optional<std::string> changed_key;
  bool has_certificate_fault = false;  // With `changed_key`: `reason` names a fault as the cause.
  Time received_at{};                  // When the server last sent anything.
  std::uint64_t bytes_in = 0;          // Both are counted inside TLS.
  std::uint64_t bytes_out = 0;
};

// Nothing here throws: any failure shows in `status`.
class ReconnectingLink {
 public:
  // The first `update` connects.
  ReconnectingLink(const LinkConfig& config, std::unique_ptr<Transport> transport);

  // Receives, reconnects if that is due, advances the session and flushes. Call it as often as
  // Session::advance needs.
  void update(Time now);
  // Gives the session what has arrived by `now`.
  void receive(Time now);
  // Sends what the session has queued.
  void flush();
  // Gives up the seat, which the server would otherwise hold. Call it before destroying the link.
  void leave_room();

  Session& session() { return session_; }
  const Session& session() const { return session_; }
  const LinkStatus& status() const { return status_; }

 private:
  using State = LinkStatus::State;
  enum class Socket : std::uint8_t { closed, opening, open, aborted };

  void on_event(const Transport::Opened& opened, Time now);
  void on_event(const Transport::Received& received, Time now);
  void on_event(const Transport::Closed& closed, Time now);
  void on_event(const Transport::Failed& failed, Time now);
  void on_welcome(Time now);
  void on_exception(const std::exception& error);
  void connect(Time now);
  void check_silence(Time now);
  void abort(const Message& reason);
  void set_state(State state, const Message& reason, v1::ErrorCode refusal = {});

  LinkConfig config_;
  std::unique_ptr<Transport> transport_;
  Session session_;
  LinkStatus status_;
  FrameReader reader_{max_server_frame_bytes};
  Socket socket_ = Socket::closed;
  KeyCheck key_check_;
  Backoff backoff_;
  Time connect_at_ = Time::min();  // While the socket is closed.
  Time silence_{};
  Time silence_checked_at_{};
  std::optional<Time> welcomed_at_;
  std::optional<v1::Error> fatal_error_;  // Until its connection has closed.
};

}  // namespace linefall::client
