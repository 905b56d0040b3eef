// A real server and any number of real client cores in one thread, repeatable from a seed.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "client/core/session/requests.hpp"
#include "server/session/client_session.hpp"
#include "tests/sim/board_checker.hpp"
#include "tests/sim/fake_record_store.hpp"
#include "tests/sim/scheduler.hpp"
#include "tests/sim/sim_client.hpp"

namespace linefall::sim {

using namespace std::chrono_literals;
namespace requests = client::requests;

using Settings = std::map<std::string, std::string>;

// A room that starts when `players` are seated and ready.
v1::RoomSetup setup_for(int players, const Settings& settings = {},
                        const std::string& preset = "standard");

class World {
 public:
  // The secret in `options` changes the pieces and the holes, and leaves the network as it is.
  explicit World(std::uint64_t seed = 1, server::ContextOptions options = {});
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  // Fails the test if a room died of an error, or a client saw a match end unlike its replay.
  ~World();

  SimClient& connect(const std::string& name, LinkModel link = {}, const std::string& identity = {},
                     const SimTransport::OpenSocket& reconnect = {});
  // Where the connections that are made from now on come from.
  void move_to(std::string address) { address_ = std::move(address); }
  // These two return once the client is in the room "r", which `player` makes if need be.
  SimClient& player(const std::string& name, const v1::RoomSetup& setup, LinkModel link = {});
  SimClient& spectator(const std::string& name, LinkModel link = {});
  // Says ready for each, and runs until all of them have reached tick 0 of a new match.
  void start(const std::vector<SimClient*>& players);

  std::shared_ptr<SimSocket> open_socket(LinkModel link, const std::string& identity);
  const std::vector<std::shared_ptr<SimSocket>>& sockets() const { return sockets_; }
  // Kills the server, resetting every connection, and starts another with the same records.
  void restart_server();

  // Writes raw bytes on a new connection, and gives what the server soon answers.
  std::vector<v1::ServerMessage> exchange(const std::string& bytes);

  void run_for(Time length);
  // Throws if it takes longer than `limit` of simulated time.
  void run_until(const std::function<bool()>& is_done, Time limit = 10min);
  // Until each of them has seen that many matches end.
  void finish(const std::vector<SimClient*>& clients, std::size_t matches = 1);
  // Sends the request and waits. Gives the code of the error that it drew, if any.
  v1::ErrorCode refusal_of(SimClient& client, const v1::ClientMessage& request);

  // From `min` to `max`.
  int draw(int min, int max) { return min + static_cast<int>(random_() % (max - min + 1)); }
  Scheduler& scheduler() { return scheduler_; }
  const BoardChecker& board_checker() const { return board_checker_; }
  FakeRecordStore& record_store() { return record_store_; }
  server::ServerContext& context() { return contexts_.back(); }
  int room_count() const { return contexts_.back().stats().rooms; }
  const std::vector<std::string>& log() const { return log_; }
  // For a test that makes a room fail on purpose.
  std::vector<std::string> take_log() { return std::exchange(log_, {}); }

 private:
  server::ContextOptions completed(server::ContextOptions options);
  SimClient& enter(SimClient& client, const v1::ClientMessage& request);

  std::mt19937_64 random_;
  std::string address_ = "192.0.2.1";
  std::vector<std::string> log_;
  Scheduler scheduler_;
  BoardChecker board_checker_;
  FakeRecordStore record_store_;
  server::ContextOptions options_;
  std::deque<server::ServerContext> contexts_;  // The dead ones outlive their tasks.
  std::vector<std::shared_ptr<SimSocket>> sockets_;
  std::deque<SimClient> clients_;
};

// What every client must agree on at a match's end: the winners, the places and every stack.
std::string outcome_of(const client::MatchFinished& match);
std::vector<std::string> winners_of(const client::MatchFinished& match);

}  // namespace linefall::sim
