#include "client/core/session/reconnecting_link.hpp"

#include <algorithm>
#include <utility>

#include "client/core/session/requests.hpp"
#include "common/text/text.hpp"
#include "common/wire/message_wire.hpp"

namespace linefall::client {
namespace {

// Short, so that a held seat gets several tries.
constexpr Time reconnect_handshake_timeout = std::chrono::seconds{5};
// One gap between updates counts for only a part of a timeout, so that a program which was itself
// suspended does not blame the server when it wakes.
constexpr int min_updates_per_timeout = 5;

bool is_temporary(v1::ErrorCode refusal) {
  return refusal == v1::ERROR_CODE_STOPPING || refusal == v1::ERROR_CODE_FULL ||
         refusal == v1::ERROR_CODE_TOO_FAST || refusal == v1::ERROR_CODE_KEY_LINKED;
}

Message explain_closing(LinkStatus::State state, const std::string& address, const Message& cause) {
  if (state != LinkStatus::State::connecting)
    return Message("link.lost", "Lost the connection to {}: {}.", address, cause);
  return Message("link.unreachable",
                 "Cannot reach {}: {}. Check the address, and that the server is running.", address,
                 cause);
}

}  // namespace

ReconnectingLink::ReconnectingLink(const LinkConfig& config, std::unique_ptr<Transport> transport)
    : config_(config),
      transport_(std::move(transport)),
      session_(config.name, config.server_password, config.view_token),
      backoff_(config.seed) {}

void ReconnectingLink::update(Time now) {
  if (status_.state != State::closed && socket_ == Socket::closed && now >= connect_at_)
    connect(now);
  receive(now);
  check_silence(now);
  try {
    if (status_.state == State::open) session_.advance(now);
  } catch (const std::exception& error) {
    on_exception(error);
  }
  flush();
}

void ReconnectingLink::receive(Time now) {
  try {
    while (status_.state != State::closed) {
      const std::optional<Transport::Event> event = transport_->next_event();
      if (!event) return;
      std::visit([&](const auto& each) { on_event(each, now); }, *event);
      // Else a server that never stops sending could keep the caller here.
      if (status_.received_at > now) return;
    }
  } catch (const std::exception& error) {
    on_exception(error);
  }
}

void ReconnectingLink::flush() {
  if (status_.state == State::connecting) return;  // Requests wait behind the Hello.
  std::string bytes;
  for (const auto& message : session_.take_outgoing()) bytes += *frame_of(message).bytes;
  if (bytes.empty() || socket_ != Socket::open) return;
  status_.bytes_out += bytes.size();
  transport_->send(std::move(bytes));
}

void ReconnectingLink::leave_room() {
  if (session_.seat()) session_.request(requests::leave_room());
  flush();
}

void ReconnectingLink::connect(Time now) {
  socket_ = Socket::opening;
  reader_ = FrameReader(max_server_frame_bytes);
  silence_ = {};
  silence_checked_at_ = now;
  transport_->connect(key_check_);
}

void ReconnectingLink::on_event(const Transport::Opened& opened, Time now) {
  if (socket_ != Socket::opening) return;
  socket_ = Socket::open;
  silence_ = {};
  key_check_.known_key = opened.key;
  if (status_.state == State::reconnecting) {
    session_.reconnect();
  } else {
    status_.state = State::open;
    status_.received_at = now;
  }
}

void ReconnectingLink::on_event(const Transport::Received& received, Time now) {
  if (socket_ != Socket::open) return;
  status_.bytes_in += received.bytes.size();
  status_.received_at = received.at;
  silence_ = {};
  silence_checked_at_ = now;
  reader_.append(received.bytes);
  while (const auto payload = reader_.next()) {
    v1::ServerMessage message;
    parse_payload(*payload, message);
    session_.receive(message, received.at);
    if (message.has_welcome()) on_welcome(now);
    if (message.error().fatal()) {
      abort(message_of(fatal_error_.emplace(message.error())));
      return;
    }
  }
}

void ReconnectingLink::on_welcome(Time now) {
  welcomed_at_ = now;
  if (status_.state != State::reconnecting) return;
  set_state(State::open, {});
  ++status_.reconnects;
}

void ReconnectingLink::on_event(const Transport::Closed& closed, Time now) {
  socket_ = Socket::closed;
  const std::optional<v1::Error> fatal = std::exchange(fatal_error_, std::nullopt);
  const v1::ErrorCode refusal = fatal ? fatal->code() : v1::ERROR_CODE_UNSPECIFIED;
  const Message cause = fatal ? message_of(*fatal) : closed.reason;
  const Message reason =
      fatal ? cause : explain_closing(status_.state, transport_->address(), cause);
  if (!welcomed_at_ || config_.reconnect_time <= Time{} || (fatal && !is_temporary(refusal))) {
    set_state(State::closed, reason, refusal);
    return;
  }
  if (status_.state == State::open) {
    backoff_.on_connection_lost(now - *welcomed_at_);
    set_state(State::reconnecting, reason, refusal);
    status_.gives_up_at = now + config_.reconnect_time;
  } else if (now >= status_.gives_up_at) {
    set_state(
        State::closed,
        Message("link.gave_up", "Could not reconnect to {}, and gave up after {} s: {}.",
                transport_->address(), config_.reconnect_time / std::chrono::seconds{1}, cause));
    return;
  }
  session_.lose_connection();
  connect_at_ = now + backoff_.next_wait();
}

void ReconnectingLink::on_event(const Transport::Failed& failed, Time /*now*/) {
  abort(failed.problem);
  set_state(State::closed, failed.problem);
  status_.changed_key = failed.changed_key;
  status_.has_certificate_fault = failed.has_certificate_fault;
}

void ReconnectingLink::on_exception(const std::exception& error) {
  on_event(Transport::Failed{Message("link.protocol", "The server at {} broke the protocol: {}.",
                                     transport_->address(), message_of(error))},
           {});
}

void ReconnectingLink::check_silence(Time now) {
  if (socket_ != Socket::opening && socket_ != Socket::open) return;
  const Time opening_limit = welcomed_at_ ? reconnect_handshake_timeout : handshake_timeout;
  const Time limit = socket_ == Socket::open ? config_.silence_timeout : opening_limit;
  silence_ += std::clamp(now - std::exchange(silence_checked_at_, now), Time{},
                         limit / min_updates_per_timeout);
  if (silence_ <= limit) return;
  const auto seconds = limit / std::chrono::seconds{1};
  abort(socket_ == Socket::open ? Message("net.silent", "nothing was heard for {} s", seconds)
                                : Message("net.no_answer", "no answer within {} s", seconds));
}

void ReconnectingLink::abort(const Message& reason) {
  socket_ = Socket::aborted;
  transport_->abort(reason);
}

void ReconnectingLink::set_state(State state, const Message& reason, v1::ErrorCode refusal) {
  status_.state = state;
  status_.reason = reason;
  status_.problem = printable(reason.text);
  status_.refusal = refusal;
}

}  // namespace linefall::client
