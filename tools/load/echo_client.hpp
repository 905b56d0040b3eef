// A client of the echo server: it sends one small message on each turn, and counts the replies'
// bytes.
#pragma once

#include <memory>
#include <string>

#include "tools/load/load_client.hpp"

namespace linefall::load {

inline constexpr std::size_t echo_message_bytes = 30;

class EchoClient final : public LoadClient {
 public:
  static constexpr Time turn_interval = std::chrono::milliseconds{50};

  explicit EchoClient(LoadStats& stats) : stats_(stats) {}

  void on_bytes(std::string_view bytes, Time /*now*/) override {
    stats_.bytes_to_players += std::ssize(bytes);
    was_answered_ = true;
  }
  std::vector<Frame> poll(Time /*now*/) override { return {message_}; }
  void on_disconnected() override {}
  bool is_under_way() const override { return was_answered_; }

 private:
  LoadStats& stats_;
  Frame message_{std::make_shared<const std::string>(echo_message_bytes, 'k')};
  bool was_answered_ = false;
};

}  // namespace linefall::load
