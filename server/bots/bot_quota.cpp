#include "server/bots/bot_quota.hpp"

#include <algorithm>

#include "common/wire/limits.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {
namespace {

// A quarter, but always enough to fill one room.
int bots_for_one_address(int limit) { return std::max(limit / 4, max_seats); }

}  // namespace

void BotQuota::take(const std::string& address, int count) {
  if (limit_ == 0) throw Refusal(v1::ERROR_CODE_FULL, "bots.none", "this server runs no bots");
  const std::scoped_lock lock(mutex_);
  if (taken_ + count > limit_) {
    throw Refusal(v1::ERROR_CODE_FULL, "bots.server_limit",
                  "this server's limit of {} bots leaves room for {} more", limit_,
                  limit_ - taken_);
  }
  const int share = bots_for_one_address(limit_);
  const auto own = taken_by_address_.find(address);
  if ((own == taken_by_address_.end() ? 0 : own->second) + count > share) {
    throw Refusal(v1::ERROR_CODE_FULL, "bots.address_limit",
                  "the rooms made from one address may have {} bots in all", share);
  }
  taken_ += count;
  taken_by_address_[address] += count;
}

void BotQuota::give_back(const std::string& address, int count) {
  const std::scoped_lock lock(mutex_);
  taken_ -= count;
  int& own = taken_by_address_[address];
  own -= count;
  if (own == 0) taken_by_address_.erase(address);
}

int BotQuota::taken() const {
  const std::scoped_lock lock(mutex_);
  return taken_;
}

}  // namespace linefall::server
