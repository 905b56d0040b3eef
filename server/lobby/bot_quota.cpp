#include "server/lobby/bot_quota.hpp"

#include <fmt/core.h>

#include "server/match/refusal.hpp"

namespace linefall::server {

void BotQuota::take(int count) {
  if (limit_ == 0) throw Refusal(v1::ERROR_CODE_FULL, "this server runs no bots");
  int before = taken_;
  do {
    if (before + count > limit_) {
      throw Refusal(v1::ERROR_CODE_FULL,
                    fmt::format("this server's limit of {} bots leaves room for {} more", limit_,
                                limit_ - before));
    }
  } while (!taken_.compare_exchange_weak(before, before + count));
}

}  // namespace linefall::server
