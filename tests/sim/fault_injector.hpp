// A room of people who keep playing and watching while their links and their server misbehave.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "tests/sim/world.hpp"

namespace linefall::sim {

// How often each kind of thing really happened.
using Occurrences = std::map<std::string, int>;

// One person, over any number of connections.
struct Person {
  SimClient* client = nullptr;
  std::string identity;
  LinkModel link;
  v1::Role role = v1::ROLE_PLAYER;
  int team = 1;
  Time offline_until{};
  Time outside_until{};
  Time quiet_until{};  // The last request may still be on its way.
  std::size_t departures_seen = 0;
  std::set<std::string> awaited_matches;  // Seen to start, and not walked away from.
};

class FaultInjector {
 public:
  // Draws a format, rules and people.
  FaultInjector(World& world, int format, Occurrences& occurrences);
  FaultInjector(const FaultInjector&) = delete;
  FaultInjector& operator=(const FaultInjector&) = delete;

  static constexpr int formats = 5;

  void inject_faults();
  // Stops the faults, and returns once everyone is in the room and no match is under way.
  void stop_faults();
  // Returns once everyone has seen it end.
  void play_clean_match();

  const std::deque<Person>& people() const { return people_; }
  // Matches that were under way when their server was killed.
  const std::set<std::string>& killed_matches() const { return killed_matches_; }

 private:
  void draw_room(int format);
  void invite(v1::Role role);
  LinkModel draw_link();
  Time draw_time(Time min, Time max);
  Time now() { return world_.scheduler().now(); }

  void inject_one();
  void break_link(Person& person);
  void disturb_client(Person& person);
  void drop(Person& person);
  void restart();

  void pass(Time length);
  void pass_until(const std::string& what, const std::function<bool()>& is_done);
  void take_part(Person& person);
  bool is_settled();
  void count_effects();

  World& world_;
  Occurrences& occurrences_;
  v1::RoomSetup setup_;
  int bots_ = 0;
  std::deque<Person> people_;
  std::set<std::string> killed_matches_;
  bool is_injecting_ = true;
  bool has_long_outages_ = false;
};

}  // namespace linefall::sim
