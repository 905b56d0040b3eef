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
  std::size_t feed_backlog_bytes = max_feed_backlog_bytes;  // What the server holds for it.
};

class SimSocket final : public server::Socket, public std::enable_shared_from_this<SimSocket> {
 public:
  SimSocket(Scheduler& scheduler, LinkModel model, std::uint64_t seed)
      : scheduler_(scheduler),
        model_(model),
        random_(seed),
        queue_(model.feed_backlog_bytes),
        heard_at_(scheduler.now()) {}

  // The server's end.
  void attach(std::shared_ptr<server::SocketObserver> line) { session_ = std::move(line); }
  void post(server::Task task) override {
    scheduler_.on_server_at(scheduler_.now(), std::move(task));
  }
  void send(const std::vector<Frame>& frames) override;
  std::size_t unsent_bytes() const override { return queue_.bytes(); }
  void close() override;
  // The server's process is gone, and closes none of its sessions.
  void detach() { session_.reset(); }

  // The client's end.
  void write(const std::string& bytes);
  std::function<void(std::string_view)> on_bytes;
  // Gets each frame as the server sends it.
  std::function<void(const Frame&)> on_server_frame = [](const Frame& /*frame*/) {};

  // The client has been told that the connection is over.
  bool has_ended() const { return has_ended_; }
  Time silence() const { return scheduler_.now() - heard_at_; }

  // Faults.
  void set_delay(Time round_trip, Time jitter);
  void stall(Time length);
  // While the client does not read, the server's frames stay in its send queue.
  void set_reading(bool is_reading);
  // Nothing gets through any more, and neither end is told.
  void cut() { is_cut_ = true; }
  // The same, until the server's idle timeout closes its end.
  void go_silent();
  // What is on its way is lost, and both ends are soon told.
  void reset();

  bool is_cut() const { return is_cut_; }
  int split_writes() const { return split_writes_; }
  int merged_reads() const { return merged_reads_; }
  bool is_closed() const { return !session_; }
  int times_fell_behind() const { return times_fell_behind_; }
  std::size_t bytes_down() const { return bytes_down_; }

 private:
  using Bytes = std::shared_ptr<std::string>;
  // One direction.
  struct Way {
    Time free_at{};
    std::weak_ptr<std::string> last_part;  // Until it has been read.
  };

  void drain();
  void carry(const std::string& bytes, Way& way, const std::function<void(Time, Bytes)>& deliver);

  Scheduler& scheduler_;
  LinkModel model_;
  std::mt19937_64 random_;
  std::shared_ptr<server::SocketObserver> session_;
  SendQueue queue_;
  Way up_;
  Way down_;
  Time heard_at_;
  bool has_ended_ = false;
  int split_writes_ = 0;
  int merged_reads_ = 0;
  bool is_reading_ = true;
  bool is_cut_ = false;
  int times_fell_behind_ = 0;
  std::size_t bytes_down_ = 0;
};

}  // namespace linefall::sim
