// Starts linefall-server with a duel on it, and times HTTP and the duel's flushes, first alone and
// then among idle and dripping connections.

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <deque>

#include "server/http/http_client.hpp"
#include "tests/support/byte_stream.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/wait.hpp"
#include "tools/load/metrics_text.hpp"

namespace linefall::test {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int connections_of_each_kind = 250;
constexpr int samples = 200;

// Half on each port, and half of those never say anything.
class SlowClients {
 public:
  SlowClients(std::uint16_t game_port, std::uint16_t operator_port, int of_each_kind) {
    for (int made = 0; made < of_each_kind; ++made) {
      idle_.emplace_back(game_port);
      idle_.emplace_back(operator_port);
      dripping_.emplace_back(game_port).start_tls("\x08http/1.1");
      dripping_.emplace_back(operator_port);
    }
    for (ByteStream& stream : dripping_) stream.write("GET / HTTP/1.1\r\nX-Slow: ");
  }

  void drip() {
    for (ByteStream& stream : dripping_) stream.write("x");
  }

 private:
  std::deque<ByteStream> idle_;
  std::deque<ByteStream> dripping_;
};

std::string percentiles_of(std::vector<double> times) {
  std::ranges::sort(times);
  return fmt::format("{:.1f}/{:.1f}", times[times.size() / 2], times[times.size() * 99 / 100]);
}

void measure(const ServerProcess& running, int of_each_kind) {
  const net::Address game = net::parse_address(running.address(), 0);
  const net::Address operators = net::parse_address(running.http_address(), 0);
  net::TlsContext tls = net::TlsContext::for_client(std::nullopt);
  tls.ask_for_http();
  const auto counts = [&] {
    return load::server_counts_in(server::http_get(operators, "/metrics", patience).body);
  };
  const auto time_of = [](const std::function<server::HttpResponse()>& ask) {
    const auto start = Clock::now();
    if (ask().status != server::status::ok) throw std::runtime_error("a request was refused");
    return Milliseconds(Clock::now() - start).count();
  };

  SlowClients slow(game.port, operators.port, of_each_kind);
  const load::ServerCounts before = counts();
  std::vector<double> health;
  std::vector<double> page;
  for (int sample = 0; sample < samples; ++sample) {
    if (sample % 10 == 0) slow.drip();
    health.push_back(time_of([&] { return server::http_get(operators, "/healthz", patience); }));
    page.push_back(time_of(
        [&] { return server::http_exchange(game, "GET / HTTP/1.1\r\n\r\n", patience, tls); }));
    std::this_thread::sleep_for(std::chrono::milliseconds{100});
  }
  const load::ServerCounts after = counts();
  fmt::print("{:16}  {:>10}  {:>10}  {:18.2f}  {:11}\n", 4 * of_each_kind, percentiles_of(health),
             percentiles_of(page),
             Milliseconds(load::lateness_percentile(before, after, 99)).count(),
             after.corrections - before.corrections);
}

void run() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);

  // The timeout is raised so that the slow clients stay throughout.
  const ServerProcess running("127.0.0.1:0", {}, {"--handshake-seconds=600"});
  const TempFolder profile;
  const Process player({{built_program("linefall-cli"), "bot", "--server", running.address(),
                         "--profile", profile.path(), "--room", "duel", "--bots", "1"}});
  fmt::print("Median/p99, in ms.\n");
  fmt::print("slow connections    /healthz  front page  flush lateness p99  corrections\n");
  measure(running, 0);
  measure(running, connections_of_each_kind);
}

}  // namespace
}  // namespace linefall::test

int main() {
  try {
    linefall::test::run();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "http_bench: %s\n", error.what());
    return 1;
  }
}
