#include "tests/sim/sim_transport.hpp"

#include <utility>

namespace linefall::sim {

SimTransport::~SimTransport() {
  if (socket_) socket_->on_bytes = [](std::string_view /*bytes*/) {};
}

void SimTransport::connect(const client::KeyCheck& check) {
  if (!check.passes(server_key, false, [] { return true; })) {
    pending_ = Failed{Message("another key"), server_key};
  } else if (auto socket = open_socket_()) {
    replace_socket(std::move(socket));
    pending_ = Opened{server_key};
    is_open_ = true;
  } else {
    pending_ = Closed{Message("no route")};
  }
}

void SimTransport::replace_socket(std::shared_ptr<SimSocket> socket) {
  if (socket_) socket_->cut();
  socket_ = std::move(socket);
  reader_ = FrameReader(max_server_frame_bytes);
  socket_->on_bytes = [this](std::string_view bytes) {
    reader_.append(bytes);
    on_bytes();
  };
}

void SimTransport::send(std::string bytes) {
  FrameReader requests(max_server_frame_bytes);
  requests.append(bytes);
  for (v1::ClientMessage request; const auto payload = requests.next(); on_request(request))
    parse_payload(*payload, request);
  socket_->write(bytes);
}

void SimTransport::abort(const Message& reason) {
  if (!std::exchange(is_open_, false)) return;
  if (socket_->is_cut()) {
    socket_->go_silent();
  } else {
    (*socket_).reset();
  }
  pending_ = Closed{reason};
}

std::optional<client::Transport::Event> SimTransport::next_event() {
  if (!pending_ && is_open_) {
    if (const auto payload = reader_.next()) {
      v1::ServerMessage message;
      parse_payload(*payload, message);
      on_message(message);
      return Received{*frame_of(message).bytes, clock_()};
    }
    if (reports_losses && socket_->has_ended()) abort(Message("the socket has closed"));
  }
  return std::exchange(pending_, std::nullopt);
}

}  // namespace linefall::sim
