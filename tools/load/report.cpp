#include "tools/load/report.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "tools/load/echo_client.hpp"

namespace linefall::load {
namespace {

constexpr double busiest_generator_percent = 90;

double per(double amount, double count) { return count > 0 ? amount / count : 0; }
double rounded(double value) { return std::round(value * 100) / 100; }
double in_ms(Time time) { return std::chrono::duration<double, std::milli>(time).count(); }
double generator_percent(const Measurement& measurement) {
  return 100 * measurement.generator_cpu_seconds / measurement.seconds;
}

// By the exchanges that were made, in case the floor or the generator fell behind.
double floor_cpu_per_client(const Measurement& floor) {
  constexpr double exchanges_per_second = std::chrono::seconds{1} / EchoClient::turn_interval;
  const double exchanges = static_cast<double>(floor.stats.bytes_to_players) / echo_message_bytes;
  return per(floor.server_cpu_seconds, exchanges) * exchanges_per_second;
}

nlohmann::ordered_json figures_of(const Readings& readings) {
  const auto& [plan, game, floor, corrections, lateness_p99] = readings;
  const LoadStats& stats = game.stats;
  const auto each_second = [seconds = game.seconds](std::int64_t count, int clients) {
    return rounded(per(static_cast<double>(count) / seconds, clients));
  };
  const auto kib_each = [clients = plan.clients()](const Measurement& measurement) {
    return rounded(static_cast<double>(measurement.kib_over_time.back() - measurement.kib_at_rest) /
                   clients);
  };
  const double cpu_each = game.server_cpu_seconds / game.seconds / plan.clients();
  return {
      {"players", plan.players},
      {"spectators", plan.spectators},
      {"rooms", plan.rooms()},
      {"threads", plan.threads},
      {"seconds", rounded(game.seconds)},
      {"pps", each_second(stats.pieces, plan.players)},
      {"lines", stats.lines},
      {"sent", stats.rows_sent},
      {"matches", stats.matches},
      {"reconnects", stats.reconnects},
      {"corrections", corrections},
      {"server_cpu_percent", rounded(100 * game.server_cpu_seconds / game.seconds)},
      {"cpu_us_per_player", rounded(1e6 * cpu_each)},
      {"floor_cpu_us_per_player", rounded(1e6 * floor_cpu_per_client(floor))},
      {"cpu_vs_floor", rounded(per(cpu_each, floor_cpu_per_client(floor)))},
      {"kib_per_player", kib_each(game)},
      {"floor_kib_per_player", kib_each(floor)},
      {"resident_kib", game.kib_over_time},
      {"bytes_per_player", each_second(stats.bytes_to_players, plan.players)},
      {"bytes_per_spectator", each_second(stats.bytes_to_spectators, plan.spectators)},
      {"confirmation_median_ms", in_ms(stats.to_confirmation.percentile(50))},
      {"confirmation_p99_ms", in_ms(stats.to_confirmation.percentile(99))},
      {"watcher_median_ms", in_ms(stats.to_watcher.percentile(50))},
      {"watcher_p99_ms", in_ms(stats.to_watcher.percentile(99))},
      {"lateness_p99_ms", rounded(in_ms(lateness_p99))},
      {"generator_cpu_percent", rounded(generator_percent(game))},
      {"generator_limited", generator_warning(game) || generator_warning(floor)},
  };
}

}  // namespace

std::string report_as_json(const Readings& readings) { return figures_of(readings).dump() + '\n'; }

std::string report_as_text(const Readings& readings) {
  const nlohmann::ordered_json figures = figures_of(readings);
  std::string text;
  const auto row = [&](const char* label, const char* pattern, auto... keys) {
    const std::string values =
        fmt::format(fmt::runtime(pattern), figures.at(keys).template get<double>()...);
    text += fmt::format("{:<24}{}\n", label, values);
  };
  row("Crowd", "{:.0f} players, {:.0f} spectators, {:.0f} s", "players", "spectators", "seconds");
  row("Play", "{:.2f} pieces a second each; {:.0f} rows cleared, {:.0f} sent", "pps", "lines",
      "sent");
  row("Matches ended", "{:.0f}", "matches");
  row("Reconnects", "{:.0f}", "reconnects");
  row("Corrections", "{:.0f}", "corrections");
  row("Server's CPU", "{:.1f}% of a core", "server_cpu_percent");
  row("CPU per client", "{:.0f} microseconds a second: {:.2f} times the floor's {:.0f}",
      "cpu_us_per_player", "cpu_vs_floor", "floor_cpu_us_per_player");
  row("Memory per client", "{:.1f} KiB; the floor's is {:.1f}", "kib_per_player",
      "floor_kib_per_player");
  row("To a player", "{:.0f} bytes a second", "bytes_per_player");
  if (readings.plan.spectators > 0) {
    row("To a spectator", "{:.0f} bytes a second", "bytes_per_spectator");
  }
  row("Action to confirmation", "median {:.1f} ms, p99 {:.1f} ms", "confirmation_median_ms",
      "confirmation_p99_ms");
  row("Action to watcher", "median {:.1f} ms, p99 {:.1f} ms", "watcher_median_ms",
      "watcher_p99_ms");
  row("Lateness of a flush", "p99 {:.1f} ms", "lateness_p99_ms");
  row("Generator's CPU", "{:.1f}% of a core", "generator_cpu_percent");
  return text;
}

std::optional<std::string> generator_warning(const Measurement& measurement) {
  const Time lateness = measurement.stats.turn_lateness.percentile(99);
  if (generator_percent(measurement) < busiest_generator_percent && lateness < time_of(1)) {
    return std::nullopt;
  }
  return fmt::format(
      "Warning: the generator was a limit. It took {:.0f}% of a core, and was {:.0f} ms late at "
      "p99.",
      generator_percent(measurement), in_ms(lateness));
}

}  // namespace linefall::load
