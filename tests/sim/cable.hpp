// A simulated connection. Like TCP it keeps bytes in order, and splits and merges them as it likes.
#pragma once

#include <functional>
#include <memory>
#include <random>
#include <string>

#include "common/wire/send_queue.hpp"
#include "tests/sim/scheduler.hpp"

namespace linefall::sim {

struct LinkModel {
  Time round_trip = std::chrono::milliseconds{20};
  Time jitter{};  // Each way takes up to this much longer.
};

class Cable final : public server::Socket, public std::enable_shared_from_this<Cable> {
 public:
  Cable(Scheduler& scheduler, LinkModel model, std::uint64_t seed)
      : scheduler_(scheduler), model_(model), random_(seed) {}

  // The server's end.
  void attach(std::shared_ptr<server::Line> line) { line_ = std::move(line); }
  void post(server::Task task) override {
    scheduler_.on_server_at(scheduler_.now(), std::move(task));
  }
  void send(const std::vector<Frame>& frames) override;
  void close() override;

  // The client's end.
  void write(const std::string& bytes);
  std::function<void(std::string_view)> on_bytes;
  // Hears each frame as the server sends it.
  std::function<void(const Frame&)> on_server_frame = [](const Frame& /*frame*/) {};

  // Faults.
  void stall(Time length) { up_free_ = down_free_ = scheduler_.now() + length; }
  // While the client does not read, the server's frames stay in its send queue.
  void set_reading(bool is_reading);
  // Nothing gets through any more, and neither end is told.
  void cut() { is_cut_ = true; }

  bool is_closed() const { return !line_; }
  int times_fell_behind() const { return times_fell_behind_; }
  std::size_t bytes_down() const { return bytes_down_; }

 private:
  void drain();
  void carry(const std::string& bytes, Time& free_at,
             const std::function<void(Time, std::string)>& deliver);

  Scheduler& scheduler_;
  LinkModel model_;
  std::mt19937_64 random_;
  std::shared_ptr<server::Line> line_;
  SendQueue queue_;
  Time up_free_{};
  Time down_free_{};
  bool is_reading_ = true;
  bool is_cut_ = false;
  int times_fell_behind_ = 0;
  std::size_t bytes_down_ = 0;
};

}  // namespace linefall::sim
