#include "tests/sim/world.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>

#include "common/rules/stack_text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::sim {

v1::RoomSetup setup_for(int players, const Settings& settings, const std::string& preset) {
  v1::RoomSetup setup;
  setup.set_seats(players);
  setup.set_min_players(players);
  setup.mutable_rules()->set_preset(preset);
  for (const auto& [name, value] : settings) {
    v1::Setting& setting = *setup.mutable_rules()->add_settings();
    setting.set_name(name);
    setting.set_value(value);
  }
  return setup;
}

World::World(std::uint64_t seed, server::ContextOptions options)
    : random_(seed), options_(std::move(options)) {
  contexts_.emplace_back(scheduler_, completed(options_));
}

World::~World() {
  scheduler_.drop_tasks();
  for (const SimClient& client : clients_) {
    for (const client::MatchFinished& match : client.matches) record_store_.compare(match);
  }
  for (const std::string& line : log_)
    EXPECT_EQ(line.find("\": failed"), std::string::npos) << line;
}

server::ContextOptions World::completed(server::ContextOptions options) {
  for (std::uint8_t& byte : options.secret) byte ^= static_cast<std::uint8_t>(random_());
  options.record_store = &record_store_;
  options.log = [this, also = options.log](const std::string& line) {
    log_.push_back(line);
    also(line);
  };
  return options;
}

std::shared_ptr<SimSocket> World::open_socket(LinkModel link, const std::string& identity) {
  auto socket = std::make_shared<SimSocket>(scheduler_, link, random_());
  socket->attach(std::make_shared<server::ClientSession>(
      context(), socket, server::ClientInfo{.identity = identity, .address = address_}));
  return sockets_.emplace_back(std::move(socket));
}

void World::restart_server() {
  scheduler_.kill_server();
  for (const auto& socket : sockets_) {
    socket->detach();
    (*socket).reset();
  }
  contexts_.emplace_back(scheduler_, completed(options_));
}

SimClient& World::connect(const std::string& name, LinkModel link, const std::string& identity,
                          const SimTransport::OpenSocket& reconnect) {
  const auto socket = open_socket(link, identity);
  return clients_.emplace_back(scheduler_, board_checker_, socket, name, random_(), reconnect);
}

std::vector<v1::ServerMessage> World::exchange(const std::string& bytes) {
  const auto socket = open_socket({}, {});
  const auto reader = std::make_shared<FrameReader>(max_server_frame_bytes);
  socket->on_bytes = [reader](std::string_view part) { reader->append(part); };
  socket->write(bytes);
  run_for(200ms);
  std::vector<v1::ServerMessage> answers;
  while (const auto payload = reader->next()) parse_payload(*payload, answers.emplace_back());
  const bool was_told_to_go = !answers.empty() && answers.back().error().fatal();
  EXPECT_EQ(socket->is_closed(), was_told_to_go);
  return answers;
}

SimClient& World::enter(SimClient& client, const v1::ClientMessage& request) {
  client.ask(request);
  run_until([&] { return client.session().room() || !client.errors.empty(); });
  if (!client.errors.empty()) throw std::runtime_error(client.errors.front().message());
  return client;
}

SimClient& World::player(const std::string& name, const v1::RoomSetup& setup, LinkModel link) {
  return enter(connect(name, link), requests::join_room("r", v1::ROLE_PLAYER, {}, setup));
}

SimClient& World::spectator(const std::string& name, LinkModel link) {
  return enter(connect(name, link), requests::join_room("r", v1::ROLE_SPECTATOR));
}

void World::start(const std::vector<SimClient*>& players) {
  for (SimClient* player : players) player->ask(requests::set_ready(true));
  const auto is_playing = [](SimClient* player) {
    return player->has_reached(0) && !player->round().result;
  };
  run_until([&] { return std::ranges::all_of(players, is_playing); });
}

void World::run_for(Time length) {
  scheduler_.run_until([] { return false; }, length);
}

void World::run_until(const std::function<bool()>& is_done, Time limit) {
  if (!scheduler_.run_until(is_done, limit))
    throw std::runtime_error("the simulation waited in vain");
}

void World::finish(const std::vector<SimClient*>& clients, std::size_t matches) {
  run_until(
      [&] {
        return std::ranges::all_of(clients,
                                   [&](SimClient* c) { return c->matches.size() >= matches; });
      },
      30min);
}

v1::ErrorCode World::refusal_of(SimClient& client, const v1::ClientMessage& request) {
  client.errors.clear();
  client.ask(request);
  run_for(400ms);
  return client.errors.empty() ? v1::ERROR_CODE_UNSPECIFIED : client.errors.front().code();
}

std::string outcome_of(const client::MatchFinished& match) {
  const client::RoundView& round = match.last_round;
  std::string text = round.match_id + " won by";
  for (const std::string& winner : winners_of(match)) text += " " + winner;
  for (int seat = 0; seat < std::ssize(round.seats); ++seat) {
    text += "\n" + round.seats[seat].player.name() + " came " +
            std::to_string(round.result->seats(seat).match_place());
    for (const std::string& line : to_text(round.seats[seat].board.stack)) text += "\n" + line;
  }
  return text;
}

std::vector<std::string> winners_of(const client::MatchFinished& match) {
  std::vector<std::string> names;
  for (const auto seat : match.last_round.result->match_winner_seats()) {
    names.push_back(match.last_round.seats[seat].player.name());
  }
  return names;
}

}  // namespace linefall::sim
