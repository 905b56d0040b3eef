#include "tests/sim/fault_injector.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "common/wire/limits.hpp"
#include "tests/sim/invariants.hpp"

namespace linefall::sim {
namespace {

constexpr Time attention_span = 100ms;
constexpr Time longest_settling = 5min;
constexpr int max_people = 8;

int bots_in(const v1::RoomState& room) {
  return static_cast<int>(std::ranges::count_if(
      room.members(), [](const v1::Member& member) { return member.bot_level() > 0; }));
}

void await_match(Person& person, const v1::RoundStarted& started) {
  const client::Session& session = person.client->session();
  const bool plays = std::ranges::count(started.seats(), session.seat()->member(),
                                        &v1::RoundStarted::Seat::member) > 0;
  // A delayed spectator who is called to play gives up the rest of the broadcast.
  if (plays && session.round() != nullptr && !session.round()->own_seat &&
      session.room()->setup().spectator_delay_seconds() > 0) {
    person.awaited_matches.erase(session.round()->match_id);
  }
  person.awaited_matches.insert(started.match_id());
}

}  // namespace

FaultInjector::FaultInjector(World& world, int format, Occurrences& occurrences)
    : world_(world), occurrences_(occurrences), has_long_outages_(world.draw(0, 3) == 0) {
  world_.record_store().serves_replays = true;
  draw_room(format);
  invite(v1::ROLE_SPECTATOR);
}

void FaultInjector::draw_room(int format) {
  const std::array presets{"standard", "league",   "royale",      "classic",
                           "pit",      "pit-flat", "pit-extended"};
  const std::string preset = presets.at(world_.draw(0, presets.size() - 1));
  Settings settings{{"sudden_death_seconds", std::to_string(world_.draw(1, 6))},
                    {"attack_multiplier", "3"}};
  const bool is_pit = preset.starts_with("pit");
  if (is_pit)
    settings.insert({{"width", "4"}, {"depth", "3"}, {"height", "10"}, {"garbage_cap", "4"}});

  struct Kind {
    const char* name;
    v1::Format format;
    int people;
    int bots;
    int seats;
    int first_to;
  };
  const std::array<Kind, formats> kinds{
      {{"duel set", v1::FORMAT_FREE_FOR_ALL, 2, 0, 2, 2},
       {"free-for-all", v1::FORMAT_FREE_FOR_ALL, 3, 1, 8, 1},
       {"teams", v1::FORMAT_TEAMS, 4, 0, 16, 1},
       {"royale", v1::FORMAT_ROYALE, 3, max_focused_boards, 30, 1},
       {"solo", v1::FORMAT_FREE_FOR_ALL, 1, 0, 2, 1}}};
  const Kind& kind = kinds.at(format);
  if (kind.people == 1)
    settings["mode"] = std::array{"sprint", "dig", "marathon"}.at(world_.draw(0, 2));
  setup_ = setup_for(2, settings, preset);
  setup_.set_format(kind.format);
  setup_.set_seats(kind.seats);
  setup_.set_first_to(kind.first_to);
  setup_.set_spectator_delay_seconds(world_.draw(0, 3) == 0 ? 2 : 0);
  bots_ = kind.bots;
  for (int count = 0; count < kind.people; ++count) invite(v1::ROLE_PLAYER);
  ++occurrences_[std::string(kind.name) + (is_pit ? " in a pit" : ", flat")];
}

void FaultInjector::invite(v1::Role role) {
  const auto number = static_cast<int>(people_.size());
  Person& person = people_.emplace_back(Person{
      .identity = world_.draw(0, 1) == 0 ? std::string(64, static_cast<char>('0' + number)) : "",
      .link = draw_link(),
      .role = role,
      .team = 1 + number % 2});
  person.client = &world_.connect(
      "human" + std::to_string(number), person.link, person.identity, [this, &person] {
        return now() < person.offline_until ? nullptr
                                            : world_.open_socket(person.link, person.identity);
      });
  // A client reconnects only to a server that has welcomed it.
  world_.run_until([&] { return person.client->session().welcome().has_value(); });
  person.client->play_as_bot({world_.draw(2, 4), world_.draw(1500, 4000)}, 10 * ticks_per_second);
  person.client->on_message = [&person](const v1::ServerMessage& message) {
    if (message.has_round_started()) await_match(person, message.round_started());
  };
}

// Within what the netcode promises to bear. The short backlog lets a slow reader fall behind soon.
LinkModel FaultInjector::draw_link() {
  return {draw_time(0ms, 300ms), draw_time(0ms, 50ms),
          static_cast<std::size_t>(world_.draw(1000, 3000))};
}

Time FaultInjector::draw_time(Time min, Time max) {
  return world_.draw(static_cast<int>(min / 1ms), static_cast<int>(max / 1ms)) * 1ms;
}

void FaultInjector::inject_faults() {
  for (const Time end = now() + draw_time(10s, 25s); now() < end;) {
    pass(draw_time(0ms, 2s));
    inject_one();
  }
}

void FaultInjector::inject_one() {
  Person& person = people_[world_.draw(0, static_cast<int>(people_.size()) - 1)];
  const int roll = world_.draw(0, 99);
  if (roll < 35) {
    break_link(person);
  } else if (roll < 50) {
    disturb_client(person);
  } else if (roll < 75) {
    drop(person);
  } else if (roll < 83 && person.client->session().seat() && !person.client->is_frozen()) {
    person.client->ask(requests::leave_room());
    person.outside_until = now() + draw_time(0s, 4s);
  } else if (roll < 88 && std::ssize(people_) < max_people) {
    invite(world_.draw(0, 1) == 0 ? v1::ROLE_PLAYER : v1::ROLE_SPECTATOR);
    ++occurrences_["late join"];
  } else if (roll < 97) {
    world_.scheduler().pause_server(draw_time(100ms, longest_stall + 1s));
    ++occurrences_["server pause"];
  } else {
    restart();
  }
}

void FaultInjector::break_link(Person& person) {
  SimSocket& socket = person.client->socket();
  if (socket.is_cut()) return;
  switch (world_.draw(0, 3)) {
    case 0:
      socket.set_delay(draw_time(300ms, 1500ms), person.link.jitter);
      ++occurrences_["delay"];
      break;
    case 1:
      socket.set_delay(person.link.round_trip, draw_time(50ms, 700ms));
      ++occurrences_["jitter"];
      break;
    case 2:
      socket.stall(draw_time(100ms, 4s));
      ++occurrences_["stall"];
      break;
    default:
      socket.set_reading(false);
      world_.scheduler().at(now() + draw_time(1s, 9s), [&socket] { socket.set_reading(true); });
  }
}

void FaultInjector::disturb_client(Person& person) {
  if (person.client->is_frozen()) return;
  switch (world_.draw(0, 2)) {
    case 0:
      person.client->set_drift(world_.draw(-30'000, 30'000));
      ++occurrences_["clock drift"];
      break;
    case 1:
      person.client->freeze(draw_time(100ms, 4s));
      ++occurrences_["client hang"];
      break;
    default: person.client->sleep(draw_time(100ms, 4s)); ++occurrences_["client sleep"];
  }
}

void FaultInjector::drop(Person& person) {
  SimSocket& socket = person.client->socket();
  if (socket.is_cut()) return;
  const bool is_long = has_long_outages_ && world_.draw(0, 1) == 0;
  person.offline_until =
      now() + (is_long ? seat_hold_time + draw_time(-1s, 3s) : draw_time(0s, 3s));
  if (world_.draw(0, 3) == 0) {
    socket.go_silent();
    ++occurrences_["silent drop"];
  } else {
    socket.reset();
    ++occurrences_["reset"];
  }
}

void FaultInjector::restart() {
  if (world_.draw(0, 1) == 0) {
    world_.context().rooms.cut_matches_short();
    pass(attention_span);
  }
  for (const auto& [id, endings] : endings_in(world_.log())) {
    if (endings == 0) killed_matches_.insert(id);
  }
  world_.restart_server();
  for (Person& person : people_)
    person.offline_until = std::max(person.offline_until, now() + draw_time(0s, 2s));
  ++occurrences_["restart"];
}

void FaultInjector::pass(Time length) {
  for (const Time end = now() + length; now() < end;) {
    world_.run_for(std::min(attention_span, end - now()));
    for (Person& person : people_) {
      if (!person.client->is_frozen()) take_part(person);
    }
  }
}

void FaultInjector::pass_until(const std::string& what, const std::function<bool()>& is_done) {
  for (const Time end = now() + longest_settling; !is_done(); pass(attention_span)) {
    if (now() >= end) throw std::runtime_error("waited in vain for " + what);
  }
}

// What a person does. Finding the way back after a drop is left to the client's core.
void FaultInjector::take_part(Person& person) {
  SimClient& client = *person.client;
  client::Session& session = client.session();
  if (std::exchange(person.departures_seen, client.departures.size()) != client.departures.size())
    person.awaited_matches.clear();
  if (session.is_returning() || now() < person.quiet_until) return;
  person.quiet_until = now() + draw_time(500ms, 1500ms);
  if (!session.room()) {
    if (!session.seat() && now() >= person.outside_until)
      client.ask(requests::join_room("r", person.role, {}, setup_));
    return;
  }
  const v1::Member me = client.me();
  if (session.is_host() && bots_in(client.room()) < bots_ && !client.room().playing())
    client.ask(requests::add_bot(1, 0, bots_ - bots_in(client.room())));
  if (me.role() == v1::ROLE_SPECTATOR) {
    if (person.role == v1::ROLE_PLAYER) client.ask(requests::set_role(v1::ROLE_PLAYER));
  } else {
    if (std::cmp_not_equal(me.team(), person.team))
      client.ask(requests::set_team(me.id(), person.team));
    if (me.ready() != is_injecting_) client.ask(requests::set_ready(is_injecting_));
  }
  session.set_focus({world_.draw(0, 3), world_.draw(0, max_focused_boards)});
}

// Seats that were held for nobody must have been given up, too.
bool FaultInjector::is_settled() {
  return std::ranges::all_of(people_, [this](const Person& person) {
    SimClient& client = *person.client;
    if (client.socket().is_cut() || client.socket().is_closed() ||
        client.session().is_returning() || !client.session().room()) {
      return false;
    }
    const v1::RoomState& room = client.room();
    return !room.playing() && room.members_size() - bots_in(room) == std::ssize(people_) &&
           (client.me().role() == v1::ROLE_SPECTATOR) == (person.role == v1::ROLE_SPECTATOR) &&
           !client.me().ready() && !room.has_ready_deadline_us();
  });
}

void FaultInjector::stop_faults() {
  is_injecting_ = false;
  for (Person& person : people_) {
    person.client->socket().set_delay(person.link.round_trip, person.link.jitter);
    person.client->set_drift(0);
  }
  // No stall, hang or pause lasts this long, and a reader is slow for not much longer.
  constexpr Time aftermath = 5s;
  Time unsettled_at = now();
  pass_until("everyone to be back, and the last match to end", [&] {
    const auto is_heard = [](const Person& person) {
      return person.client->socket().silence() < 2s;
    };
    if (!is_settled() || !std::ranges::all_of(people_, is_heard)) unsettled_at = now();
    return now() - unsettled_at > aftermath;
  });
  count_effects();
}

void FaultInjector::play_clean_match() {
  std::vector<std::size_t> seen;
  for (const Person& person : people_) {
    seen.push_back(person.client->matches.size());
    if (person.client->session().is_host()) person.client->ask(requests::start_match());
  }
  pass_until("a match without faults", [&] {
    return std::ranges::equal(people_, seen, [](const Person& person, std::size_t before) {
      return person.client->matches.size() > before;
    });
  });
}

void FaultInjector::count_effects() {
  for (const auto& socket : world_.sockets()) {
    occurrences_["split write"] += socket->split_writes();
    occurrences_["merged read"] += socket->merged_reads();
    occurrences_["slow reader"] += socket->times_fell_behind();
  }
  for (const Person& person : people_) {
    const SimClient& client = *person.client;
    const auto returns = [&](client::Returned::To to) {
      return static_cast<int>(std::ranges::count(client.returns, to));
    };
    occurrences_["return in time"] += returns(client::Returned::To::its_place);
    occurrences_["return too late"] += returns(client::Returned::To::the_audience);
    occurrences_["return to a new room"] += returns(client::Returned::To::a_new_room);
    occurrences_["leave"] += static_cast<int>(client.departures.size());
    for (const client::MatchFinished& match : client.matches)
      occurrences_["correction"] += match.corrections;
  }
}

}  // namespace linefall::sim
