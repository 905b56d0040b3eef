// The garbage that waits to rise into a board, oldest first.
#pragma once

#include "common/rules/fixed_vector.hpp"
#include "common/rules/tick.hpp"

namespace linefall {

struct Garbage {
  int rows = 0;
  int hole = 0;   // The open cell of each row: x + z * width.
  Tick ripe = 0;  // The first tick on which it may rise.

  friend constexpr bool operator==(const Garbage&, const Garbage&) = default;
};

inline constexpr int max_waiting_packets = 32;

class Incoming {
 public:
  const FixedVector<Garbage, max_waiting_packets>& packets() const { return packets_; }
  int rows() const;
  bool has_ripe_row(Tick tick) const { return !packets_.empty() && packets_.front().ripe <= tick; }

  // When the queue is full, the rows join its last packet.
  void add(const Garbage& garbage);
  // Cancels one for one, ripe or not. Returns what is left of `rows`.
  int cancel(int rows);
  // Removes the oldest row and returns its hole.
  int take_row();

  friend bool operator==(const Incoming&, const Incoming&) = default;

 private:
  FixedVector<Garbage, max_waiting_packets> packets_;
};

}  // namespace linefall
