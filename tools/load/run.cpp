#include "tools/load/run.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <deque>
#include <filesystem>
#include <system_error>

#include "common/net/stop_signals.hpp"
#include "server/http/http_client.hpp"
#include "tools/load/client_pool.hpp"
#include "tools/load/echo_client.hpp"
#include "tools/load/echo_server.hpp"
#include "tools/load/metrics_text.hpp"
#include "tools/load/player.hpp"
#include "tools/load/server_process.hpp"

namespace linefall::load {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr Time look_interval = std::chrono::milliseconds{100};
constexpr Time connect_timeout = std::chrono::seconds{120};
constexpr int longest_floor_seconds = 15;
constexpr int max_memory_samples = 30;
constexpr int least_seconds_per_sample = 2;
constexpr auto any_loopback_port = "127.0.0.1:0";
constexpr std::string_view floor_lead = "the floor listens on ";

class DataFolder {
 public:
  DataFolder() : path_(std::filesystem::temp_directory_path() / "linefall-load-XXXXXX") {
    if (mkdtemp(path_.data()) == nullptr) {
      throw std::system_error(errno, std::generic_category(), "Cannot make " + path_);
    }
  }
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;
  ~DataFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

// The servers inherit the limit.
void allow_descriptors_for(const Plan& plan) {
  const rlim_t needed = plan.clients() + 512;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::max(limit.rlim_cur, needed);
  if (setrlimit(RLIMIT_NOFILE, &limit) != 0) {
    throw std::runtime_error(fmt::format("{} clients need {} open files, and `ulimit -Hn` is {}.",
                                         plan.clients(), needed, limit.rlim_max));
  }
}

std::filesystem::path this_program() { return std::filesystem::read_symlink("/proc/self/exe"); }

std::vector<std::string> server_words(const Plan& plan, const DataFolder& data) {
  const std::filesystem::path program = this_program().replace_filename("linefall-server");
  if (!std::filesystem::exists(program)) {
    throw std::runtime_error(fmt::format("A load run needs the server, at {}.", program.string()));
  }
  return {program, fmt::format("--listen={}", any_loopback_port),
          fmt::format("--http={}", any_loopback_port), "--lan-port=0", "--log-format=text",
          "--data-dir=" + data.path(), fmt::format("--threads={}", plan.threads),
          fmt::format("--max-rooms={}", plan.rooms()),
          // A client may be back before the server has seen it go.
          fmt::format("--max-connections={}", 2 * plan.clients())};
}

ServerCounts counts_at(const std::string& http_address) {
  const net::Address address = net::parse_address(http_address, default_http_port);
  return server_counts_in(server::http_get(address, "/metrics", connect_timeout).body);
}

// One server, with clients of one kind on it.
template <typename Kind>
class LoadRun {
 public:
  LoadRun(std::string name, ServerProcess& server, const net::StopSignals& signals,
          std::ostream& progress)
      : name_(std::move(name)), server_(server), signals_(signals), progress_(progress) {}

  template <typename... Arguments>
  void add(const Arguments&... arguments) {
    clients_.emplace_back(arguments..., stats_);
  }

  // Returns once every client is under way.
  void connect_all(const std::string& address, bool uses_websocket = false) {
    say(fmt::format("connecting {} clients to {}", clients_.size(), address));
    kib_at_rest_ = server_.resident_kib();
    std::vector<LoadClient*> load_clients;
    load_clients.reserve(clients_.size());
    for (Kind& client : clients_) load_clients.push_back(&client);
    pool_.emplace(net::parse_address(address, 0), uses_websocket, load_clients, Kind::turn_interval,
                  stats_);
    await_all(&Kind::is_under_way, "get under way");
  }

  Measurement measure(int seconds) {
    Measurement measurement{.kib_at_rest = kib_at_rest_};
    pool_->between_turns([&] { stats_ = {}; });
    const Time start = net::steady_now();
    const auto server_start = server_.cpu_time();
    const std::clock_t generator_start = std::clock();

    const int samples = std::clamp(seconds / least_seconds_per_sample, 1, max_memory_samples);
    for (int sample = 1; sample <= samples; ++sample) {
      const Time due = Time{std::chrono::seconds{seconds}} * sample / samples;
      while (net::steady_now() < start + due) wait_a_moment([] {});
      measurement.kib_over_time.push_back(server_.resident_kib());
      say(fmt::format("{:.0f} of {} s, {:.1f} MiB resident", Seconds(due).count(), seconds,
                      static_cast<double>(measurement.kib_over_time.back()) / 1024));
    }

    pool_->between_turns([&] { measurement.stats = stats_; });
    measurement.seconds = Seconds(net::steady_now() - start).count();
    measurement.server_cpu_seconds = Seconds(server_.cpu_time() - server_start).count();
    measurement.generator_cpu_seconds =
        static_cast<double>(std::clock() - generator_start) / CLOCKS_PER_SEC;
    if (const auto warning = generator_warning(measurement)) say(*warning);
    return measurement;
  }

  void await_all(bool (Kind::*test)() const, std::string_view deed) {
    const Time deadline = net::steady_now() + connect_timeout;
    for (bool is_done = false; !is_done;) {
      if (net::steady_now() > deadline) {
        throw std::runtime_error(fmt::format("Not all clients could {} within {:.0f} s.", deed,
                                             Seconds(connect_timeout).count()));
      }
      wait_a_moment([&] { is_done = std::ranges::all_of(clients_, test); });
    }
  }

  void for_each(const std::function<void(Kind&)>& work) {
    pool_->between_turns([&] { std::ranges::for_each(clients_, work); });
  }

  ClientPool& pool() { return *pool_; }

 private:
  void wait_a_moment(const std::function<void()>& look) {
    server_.drain_log_for(look_interval);
    if (signals_.wait_for(Time{})) throw std::runtime_error("Stopped before the end.");
    pool_->between_turns(look);
  }

  void say(const std::string& text) { progress_ << name_ + ": " + text + '\n' << std::flush; }

  std::string name_;
  ServerProcess& server_;
  const net::StopSignals& signals_;
  std::ostream& progress_;
  std::int64_t kib_at_rest_ = 0;
  LoadStats stats_;
  std::deque<Kind> clients_;
  std::optional<ClientPool> pool_;  // Last, so that its thread stops first.
};

Readings load_game(const Plan& plan, const net::StopSignals& signals, std::ostream& progress) {
  const DataFolder data;
  ServerProcess server(server_words(plan, data));
  const std::string http_address = server.await_line("listening for HTTP on ");
  LoadRun<Player> load_run("Game", server, signals, progress);
  for (int number = 0; number < plan.clients(); ++number) load_run.add(number, plan);
  load_run.connect_all(server.await_line("listening for players on "), plan.uses_websocket);

  load_run.pool().reconnect_every(std::chrono::seconds{plan.reconnect_seconds});
  const ServerCounts before = counts_at(http_address);
  Readings readings{.plan = plan, .game = load_run.measure(plan.seconds)};
  const ServerCounts after = counts_at(http_address);
  readings.lateness_p99 = lateness_percentile(before, after, 99);

  load_run.pool().reconnect_every(Time{});
  load_run.for_each(&Player::finish);
  load_run.await_all(&Player::is_idle, "end their matches");
  std::int64_t felt = 0;
  load_run.for_each([&](const Player& player) { felt += player.corrections(); });
  // Each end knows of some that the other does not, and most are known to both.
  readings.corrections = std::max(felt, after.corrections);
  return readings;
}

Measurement load_floor(const Plan& plan, const net::StopSignals& signals, std::ostream& progress) {
  ServerProcess floor({this_program(), floor_command, fmt::format("--threads={}", plan.threads)});
  LoadRun<EchoClient> load_run("Floor", floor, signals, progress);
  for (int number = 0; number < plan.clients(); ++number) load_run.add();
  load_run.connect_all(floor.await_line(floor_lead));
  return load_run.measure(std::min(plan.seconds, longest_floor_seconds));
}

}  // namespace

Readings run(const Plan& plan, std::ostream& progress) {
  check(plan);
  allow_descriptors_for(plan);
  const net::StopSignals signals;
  Readings readings = load_game(plan, signals, progress);
  readings.floor = load_floor(plan, signals, progress);
  return readings;
}

void serve_floor(int threads, std::ostream& log) {
  const net::StopSignals signals;
  const EchoServer server(threads, echo_message_bytes);
  log << floor_lead << to_string(server.address()) << '\n' << std::flush;
  signals.wait();
}

}  // namespace linefall::load
