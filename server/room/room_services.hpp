// What all rooms share. It outlives them, and each part is safe to use from any thread.
#pragma once

#include "server/base/metrics_hooks.hpp"
#include "server/base/policy.hpp"
#include "server/base/record_store.hpp"
#include "server/base/runtime.hpp"
#include "server/bots/bot_quota.hpp"
#include "server/bots/bot_worker.hpp"

namespace linefall::server {

struct RoomServices {
  Runtime& runtime;
  const CurrentPolicy& policy;
  BotQuota& bot_quota;
  BotWorker& bot_worker;
  RecordStore* record_store;  // Null if nothing is saved.
  const MetricsHooks& metrics;
  Log log;
  bool allows_pause;
};

}  // namespace linefall::server
