// What a server's bots may take of its machine.
#pragma once

namespace linefall::server {

inline constexpr int highest_max_bots = 100'000;

struct BotLimits {
  int cpu_percent = 50;  // Of one core, for all their searches.
  int total = 2000;      // Their boards run with their rooms, so this is what bounds that cost.
};

}  // namespace linefall::server
