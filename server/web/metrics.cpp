#include "server/web/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <algorithm>
#include <cctype>
#include <cstring>
#include <map>

#include "server/net/server.hpp"

namespace linefall::server {
namespace {

using prometheus::Counter;
using prometheus::Registry;

prometheus::Family<Counter>& counter_family(Registry& registry, const char* name,
                                            const char* help) {
  return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
}

std::function<void(std::size_t)> byte_counter(Registry& registry, const char* name,
                                              const char* help) {
  return [&counter = counter_family(registry, name, help).Add({})](std::size_t bytes) {
    counter.Increment(static_cast<double>(bytes));
  };
}

// Every series exists from the start, or Prometheus would miss its first rise.
template <typename Reason>
std::function<void(Reason)> counter_by_reason(prometheus::Family<Counter>& family,
                                              const std::map<Reason, std::string>& labels) {
  std::map<Reason, Counter*> counters;
  for (const auto& [reason, label] : labels) counters[reason] = &family.Add({{"reason", label}});
  return [counters](Reason reason) { counters.at(reason)->Increment(); };
}

std::map<v1::ErrorCode, std::string> error_code_labels() {
  std::map<v1::ErrorCode, std::string> labels;
  for (int number = v1::ErrorCode_MIN; number <= v1::ErrorCode_MAX; ++number) {
    if (!v1::ErrorCode_IsValid(number)) continue;
    const auto code = static_cast<v1::ErrorCode>(number);
    for (const char letter : v1::ErrorCode_Name(code).substr(std::strlen("ERROR_CODE_"))) {
      labels[code] += static_cast<char>(std::tolower(letter));
    }
  }
  return labels;
}

std::function<void(Time)> lateness_histogram(Registry& registry) {
  const prometheus::Histogram::BucketBoundaries seconds{
      0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.012, 0.016, 0.025, 0.05, 0.1, 0.25, 0.5, 1};
  auto& histogram = prometheus::BuildHistogram()
                        .Name("linefall_flush_lateness_seconds")
                        .Help("How long after it was due a room's flush began")
                        .Register(registry)
                        .Add({}, seconds);
  return [&histogram](Time late) {
    histogram.Observe(std::chrono::duration<double>(std::max(late, Time{})).count());
  };
}

auto search_counters(Registry& registry) {
  const auto counter = [&](const char* name, const char* help) {
    return &counter_family(registry, name, help).Add({});
  };
  return [seconds = counter("linefall_bot_cpu_seconds_total", "CPU time that bots thought for"),
          all = counter("linefall_bot_thoughts_total", "Moves that bots thought out"),
          shortened = counter("linefall_bot_shortened_thoughts_total",
                              "Those that were less deep than the bot's level asks")](
             std::chrono::duration<double> cost, bool was_shortened) {
    seconds->Increment(cost.count());
    all->Increment();
    if (was_shortened) shortened->Increment();
  };
}

}  // namespace

Metrics::Metrics() : registry_(std::make_unique<Registry>()) {
  Registry& registry = *registry_;
  game_hooks_.correction = counter_by_reason<Correction>(
      counter_family(registry, "linefall_corrections_total", "Players' boards that were replaced"),
      {{Correction::mismatch, "mismatch"},
       {Correction::late, "late"},
       {Correction::bad_input, "bad_input"}});
  game_hooks_.lateness = lateness_histogram(registry);
  game_hooks_.search = search_counters(registry);
  game_hooks_.refusal = counter_by_reason(
      counter_family(registry, "linefall_refusals_total", "Messages that were refused"),
      error_code_labels());
  traffic_hooks_.rejection = counter_by_reason<RejectReason>(
      counter_family(registry, "linefall_refused_connections_total", "Connections turned away"),
      {{RejectReason::server_full, "server_full"},
       {RejectReason::address_full, "address_full"},
       {RejectReason::no_hello, "no_hello"},
       {RejectReason::too_fast, "too_fast"}});
  traffic_hooks_.received =
      byte_counter(registry, "linefall_received_bytes_total", "Bytes from clients, inside TLS");
  traffic_hooks_.sent =
      byte_counter(registry, "linefall_sent_bytes_total", "Bytes to clients, inside TLS");
}

Metrics::~Metrics() = default;

std::string Metrics::report_on(Server& game) const {
  Registry present;
  const auto gauge = [&](const char* name, const char* help, auto value) {
    prometheus::BuildGauge().Name(name).Help(help).Register(present).Add({}).Set(
        static_cast<double>(value));
  };
  const auto stats = game.context().stats();
  gauge("linefall_connections", "Open connections, with those in a handshake",
        game.connection_count());
  gauge("linefall_people", "Clients that have been welcomed", stats.people);
  gauge("linefall_players", "People who have a seat", stats.players);
  gauge("linefall_bots", "Bots that the server runs", stats.bots);
  gauge("linefall_rooms", "Open rooms", stats.rooms);
  gauge("linefall_running_matches", "Matches under way", stats.matches);
  gauge("linefall_draining", "1 once the server has been told to stop", game.is_draining());
  gauge("linefall_unsaved_results", "Results that wait to be written to the records",
        game.store() == nullptr ? 0 : game.store()->health().unsaved_results);
  const net::Validity first_to_expire =
      std::ranges::min(game.credentials().validities(), {}, &net::Validity::until);
  gauge("linefall_certificate_expiry_timestamp_seconds",
        "When the certificate expires, or an issuer's if that is sooner",
        first_to_expire.until.time_since_epoch().count());

  const prometheus::TextSerializer serializer;
  return serializer.Serialize(present.Collect()) + serializer.Serialize(registry_->Collect());
}

}  // namespace linefall::server
