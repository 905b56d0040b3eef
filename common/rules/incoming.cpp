#include "common/rules/incoming.hpp"

#include <algorithm>
#include <cassert>

namespace linefall {

int Incoming::rows() const {
  int total = 0;
  for (const Garbage& packet : packets_) total += packet.rows;
  return total;
}

void Incoming::add(const Garbage& garbage) {
  assert(garbage.rows > 0);
  if (packets_.full()) {
    packets_.back().rows += garbage.rows;
  } else {
    packets_.push_back(garbage);
  }
}

int Incoming::cancel(int rows) {
  while (rows > 0 && !packets_.empty()) {
    Garbage& oldest = packets_.front();
    const int cancelled = std::min(rows, oldest.rows);
    rows -= cancelled;
    oldest.rows -= cancelled;
    if (oldest.rows == 0) packets_.pop_front();
  }
  return rows;
}

int Incoming::take_row() {
  const int hole = packets_.front().hole;
  cancel(1);
  return hole;
}

}  // namespace linefall
