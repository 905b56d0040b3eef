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

  const Meter& lobby_meter() const { return lobby_meter_; }
  const TrafficMeter& traffic_meter() const { return traffic_meter_; }
  // In Prometheus's text format.
  std::string report_on(Server& game) const;

 private:
  std::unique_ptr<prometheus::Registry> registry_;
  Meter lobby_meter_;
  TrafficMeter traffic_meter_;
};

}  // namespace linefall::server
