// Tells which keys an input method has left to the game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace linefall::client {

inline constexpr std::size_t max_offered_keys = 64;

// Key presses that have been offered to an input method. It hands back those that it does not use,
// some time later, and says nothing of the rest.
template <typename Press>
class OfferedKeys {
 public:
  struct Offer {
    unsigned code = 0;
    std::uint64_t time = 0;
    Press press;
    bool is_released = false;  // Meanwhile, so the release must be told again after the press.
  };

  void offer(unsigned code, std::uint64_t time, const Press& press) {
    if (offers_.size() == max_offered_keys) offers_.erase(offers_.begin());
    offers_.push_back({code, time, press});
  }

  void release(unsigned code) {
    for (Offer& each : offers_) each.is_released = each.is_released || each.code == code;
  }

  // Some input methods do not keep a key's time. Then it is that key's latest press.
  std::optional<Offer> take_back(unsigned code, std::uint64_t time) {
    auto found = offers_.end();
    for (auto each = offers_.begin(); each != offers_.end(); ++each) {
      if (each->code != code) continue;
      found = each;
      if (each->time == time) break;
    }
    if (found == offers_.end()) return std::nullopt;
    const Offer taken = *found;
    offers_.erase(found);
    return taken;
  }

 private:
  std::vector<Offer> offers_;
};

}  // namespace linefall::client
