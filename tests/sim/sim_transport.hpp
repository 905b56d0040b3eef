// The client's Transport over simulated sockets.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/core/session/transport.hpp"
#include "linefall/v1/client.pb.h"
#include "linefall/v1/server.pb.h"
#include "tests/sim/sim_socket.hpp"

namespace linefall::sim {

class SimTransport final : public client::Transport {
 public:
  // Gives null if the server cannot be reached.
  using OpenSocket = std::function<std::shared_ptr<SimSocket>()>;

  SimTransport(OpenSocket open_socket, std::function<Time()> clock)
      : open_socket_(std::move(open_socket)), clock_(std::move(clock)) {}
  ~SimTransport() override;

  std::string address() const override { return "simulator"; }
  void connect(const client::KeyCheck& check) override;
  void send(std::string bytes) override;
  void abort(const Message& reason) override;
  std::optional<Event> next_event() override;

  // The latest.
  SimSocket& socket() { return *socket_; }
  // Goes on over that one, and does not tell the link.
  void replace_socket(std::shared_ptr<SimSocket> socket);

  std::string server_key = "key";
  bool reports_losses = true;
  std::function<void()> on_bytes = [] {};
  std::function<void(const v1::ClientMessage&)> on_request = [](const v1::ClientMessage&) {};
  // Sees each message just before the session does, and may damage it.
  std::function<void(v1::ServerMessage&)> on_message = [](v1::ServerMessage&) {};

 private:
  OpenSocket open_socket_;
  std::function<Time()> clock_;
  std::shared_ptr<SimSocket> socket_;
  FrameReader reader_{max_server_frame_bytes};
  std::optional<Event> pending_;
  bool is_open_ = false;
};

}  // namespace linefall::sim
