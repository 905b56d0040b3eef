// A client of the floor: it sends one small message on each turn, and counts the answers' bytes.
#pragma once

#include <memory>
#include <string>

#include "tools/load/load_client.hpp"

namespace linefall::load {

inline constexpr std::size_t knock_bytes = 30;

class EchoClient final : public LoadClient {
 public:
  static constexpr Time turn_interval = std::chrono::milliseconds{50};

  explicit EchoClient(LoadStats& ledger) : ledger_(ledger) {}

  void hear(std::string_view bytes, Time /*now*/) override {
    ledger_.bytes_to_players += std::ssize(bytes);
    was_answered_ = true;
  }
  std::vector<Frame> take_turn(Time /*now*/) override { return {knock_}; }
  void start_over() override {}
  bool is_under_way() const override { return was_answered_; }

 private:
  LoadStats& ledger_;
  Frame knock_{std::make_shared<const std::string>(knock_bytes, 'k')};
  bool was_answered_ = false;
};

}  // namespace linefall::load
