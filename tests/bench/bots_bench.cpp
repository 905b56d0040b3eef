// Starts linefall-server, fills a royale with its bots, and prints its CPU time while all are
// alive. Any arguments go to the server.

#include <fmt/core.h>

#include <ctime>

#include "common/wire/limits.hpp"
#include "tests/support/http_get.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

using Reply = v1::ServerMessage;
using Seconds = std::chrono::duration<double>;

constexpr int bots = max_seats - 1;
constexpr int milli_pps = 2000;
// The countdown, and then long enough to spend what the bots had saved.
constexpr Seconds warming_up{6};
constexpr Seconds measuring{20};

struct Reading {
  Seconds wall{};
  Seconds cpu{};
  double thinking_seconds = 0;
  double searches = 0;
  double shortened = 0;
};

Seconds time_on(clockid_t clock) {
  timespec time{};
  if (clock_gettime(clock, &time) != 0) throw std::runtime_error("cannot read a clock");
  return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

Reading reading_of(ServerProcess& server) {
  const std::string metrics = http_get(server.http_address(), "/metrics").body;
  const auto metric = [&](const std::string& name) {
    const std::string lead = "\nlinefall_bot_" + name + "_total ";
    const std::size_t start = metrics.find(lead);
    if (start == std::string::npos) throw std::runtime_error("/metrics lacks " + name);
    return std::stod(metrics.substr(start + lead.size()));
  };
  clockid_t cpu_clock{};
  if (clock_getcpuclockid(server.process().id(), &cpu_clock) != 0)
    throw std::runtime_error("the server has gone");
  return {time_on(CLOCK_MONOTONIC), time_on(cpu_clock), metric("cpu_seconds"), metric("thoughts"),
          metric("shortened_thoughts")};
}

void start_royale(RawClient& watcher, int level) {
  watcher.say_hello("watcher");
  v1::ClientMessage message;
  v1::CreateRoom& room = *message.mutable_create_room();
  room.set_room("royale");
  room.set_role(v1::ROLE_SPECTATOR);
  room.mutable_setup()->set_format(v1::FORMAT_ROYALE);
  v1::Rules& rules = *room.mutable_setup()->mutable_rules();
  rules.set_preset("royale");
  // Or some would be knocked out, and the rest would be measured as if they were all.
  v1::Setting& no_attack = *rules.add_settings();
  no_attack.set_name("attack_multiplier");
  no_attack.set_value("0");
  watcher.send(message);

  message.mutable_add_bot()->set_level(level);
  message.mutable_add_bot()->set_milli_pps(milli_pps);
  message.mutable_add_bot()->set_count(bots);
  watcher.send(message);
  message.mutable_start_match();
  watcher.send(message);
  watcher.await(Reply::kRoundStarted);
}

void watch_for(RawClient& watcher, Seconds length) {
  v1::ClientMessage ping;
  ping.mutable_ping();
  for (const Seconds end = time_on(CLOCK_MONOTONIC) + length; time_on(CLOCK_MONOTONIC) < end;) {
    watcher.send(ping);
    watcher.await(Reply::kPong);
    std::this_thread::sleep_for(std::chrono::milliseconds{500});
  }
}

v1::RoundEnded end_royale(RawClient& watcher) {
  v1::ClientMessage abort;
  abort.mutable_abort_match();
  watcher.send(abort);
  return watcher.await(Reply::kRoundEnded).round_ended();
}

void measure_royale(int level, const std::vector<std::string>& flags) {
  ServerProcess server("127.0.0.1:0", {}, flags);
  RawClient watcher(server.address());
  start_royale(watcher, level);
  watch_for(watcher, warming_up);
  const Reading first = reading_of(server);
  watch_for(watcher, measuring);
  const Reading last = reading_of(server);
  const v1::RoundEnded result = end_royale(watcher);

  int alive = 0;
  double pieces = 0;
  for (const v1::RoundEnded::Seat& seat : result.seats()) {
    if (!seat.has_ending()) ++alive;
    pieces += seat.tally().pieces();
  }
  const Seconds wall = last.wall - first.wall;
  fmt::print("{:5}  {:5}  {:8.2f}  {:11.1f}%  {:7.1f}%  {:8.0f}%\n", level, alive,
             pieces * ticks_per_second / result.ticks() / bots, 100 * (last.cpu - first.cpu) / wall,
             100 * (last.thinking_seconds - first.thinking_seconds) / wall.count(),
             100 * (last.shortened - first.shortened) / (last.searches - first.searches));
  if (alive < bots) throw std::runtime_error("a bot topped out, so that row is too low");
}

}  // namespace
}  // namespace linefall::test

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> flags(argv + 1, argv + argc);
    fmt::print("level  alive  pieces/s  whole server  thinking  shortened\n");
    for (const int level : {2, 5}) linefall::test::measure_royale(level, flags);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "bots_bench: %s\n", error.what());
    return 1;
  }
}
