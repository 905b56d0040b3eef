// Starts linefall-server, sends it waves of hostile connections, and prints its memory after each.

#include <fmt/core.h>
#include <sys/resource.h>

#include <fstream>

#include "tests/bench/bad_clients.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/server_process.hpp"

namespace linefall::test {
namespace {

constexpr int waves = 10;
constexpr int connections_per_wave = 1000;

double resident_mib(pid_t process) {
  std::ifstream sizes(fmt::format("/proc/{}/statm", process));
  double all_pages = 0;
  double resident_pages = 0;
  sizes >> all_pages >> resident_pages;
  return resident_pages * getpagesize() / (1024 * 1024);
}

std::ptrdiff_t open_files(pid_t process) {
  return std::distance(std::filesystem::directory_iterator(fmt::format("/proc/{}/fd", process)),
                       {});
}

void allow_many_files() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

void run_waves() {
  ServerProcess server;
  const pid_t id = server.process().id();
  const std::ptrdiff_t files_at_rest = open_files(id);
  fmt::print("at rest: {:.1f} MiB\nwave  connections held  MiB then  MiB after\n",
             resident_mib(id));
  for (int wave = 1; wave <= waves; ++wave) {
    {
      BadClients clients(net::parse_address(server.address(), 0).port);
      for (int made = 0; made < connections_per_wave; ++made) {
        clients.add(static_cast<Misbehaviour>(made % misbehaviour_count));
      }
      RawClient player(server.address());
      player.say_hello("ann");
      player.await(v1::ServerMessage::kWelcome);
      fmt::print("{:4}  {:16}  {:8.1f}", wave, open_files(id) - files_at_rest, resident_mib(id));
    }
    if (!eventually([&] { return open_files(id) <= files_at_rest; })) {
      throw std::runtime_error("the server still holds connections");
    }
    fmt::print("  {:9.1f}\n", resident_mib(id));
  }
}

}  // namespace
}  // namespace linefall::test

int main() {
  try {
    linefall::test::allow_many_files();
    linefall::test::run_waves();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "overload_bench: %s\n", error.what());
    return 1;
  }
}
