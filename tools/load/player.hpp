// A client of the game: the Session that every client has, with a cheap bot at the controls unless
// it only watches. It times what it receives by the server's clock, so the two must share a
// machine.
#pragma once

#include <deque>
#include <optional>

#include "client/core/session/session.hpp"
#include "common/bot/bot_controller.hpp"
#include "tools/load/load_client.hpp"
#include "tools/load/plan.hpp"

namespace linefall::load {

class Player final : public LoadClient {
 public:
  // About as often as a busy client sends input. It is out of step with a room's flushes, or the
  // delays would hang on where between two of them a run happened to begin.
  static constexpr Time turn_interval = time_of(busy_batch_ticks) + std::chrono::milliseconds{1};

  Player(int number, const Plan& plan, LoadStats& stats);
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  void on_bytes(std::string_view bytes, Time now) override;
  std::vector<Frame> poll(Time now) override;
  void on_disconnected() override;
  bool is_under_way() const override { return is_under_way_; }

  // Brings the match to an end, since only then does a session tell its corrections.
  void finish() { is_finishing_ = true; }
  bool is_idle() const;
  int corrections() const { return corrections_; }

 private:
  void note(const v1::ServerMessage& message, Time now);
  void read_notices();
  void follow_round(const client::RoundView& round);
  void keep_room_going(Time now);
  Time age_of(Tick tick, Time now) const { return now - tick_zero_ - time_of(tick); }

  LoadStats& stats_;
  Place place_;
  client::Session session_;
  FrameReader reader_{max_server_frame_bytes};
  std::optional<BotController> controller_;
  std::uint64_t next_seed_;
  Time tick_zero_{};
  std::deque<Tick> unconfirmed_;  // The ticks on which it acted.
  Counters counted_;
  Time next_request_{};
  int corrections_ = 0;
  bool is_under_way_ = false;
  bool is_finishing_ = false;
};

}  // namespace linefall::load
