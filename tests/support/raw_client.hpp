// A client that sends whatever bytes a test tells it to, over real TLS.
#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "common/net/connection.hpp"
#include "linefall/v1/client.pb.h"
#include "linefall/v1/server.pb.h"

namespace linefall::test {

class RawClient : private net::Connection::Observer {
 public:
  explicit RawClient(const std::string& server,
                     const std::optional<net::Credentials>& credentials = {});
  ~RawClient() override;

  void send_bytes(const std::string& bytes);
  void send(const v1::ClientMessage& message);
  void say_hello(const std::string& name);

  // Skips to the next message of that kind. Throws std::runtime_error if none comes.
  v1::ServerMessage await(v1::ServerMessage::BodyCase kind);
  // Waits for it.
  bool gets_closed();

 private:
  void on_open(const net::Peer& /*peer*/) override {}
  void on_bytes(std::string_view bytes) override;
  void on_closed(const Message& reason) override;

  std::mutex mutex_;
  FrameReader reader_{max_server_frame_bytes};
  std::optional<std::string> close_reason_;
  net::EventLoop loop_;
  std::shared_ptr<net::Connection> connection_;
};

}  // namespace linefall::test
