// What /metrics tells Prometheus. docs/http.md lists the names.
#pragma once

#include <memory>
#include <string>

#include "server/base/metrics_hooks.hpp"
#include "server/net/connection_manager.hpp"

namespace prometheus {
class Registry;
}

namespace linefall::server {

class Server;

// It must outlive the server that has its meters. Safe to call from any thread.
class Metrics {
 public:
  Metrics();
  ~Metrics();

  const MetricsHooks& game_hooks() const { return game_hooks_; }
  const TrafficHooks& traffic_hooks() const { return traffic_hooks_; }
  // In Prometheus's text format.
  std::string report_on(Server& game) const;

 private:
  std::unique_ptr<prometheus::Registry> registry_;
  MetricsHooks game_hooks_;
  TrafficHooks traffic_hooks_;
};

}  // namespace linefall::server
