#include "client/net/lan_search.hpp"

#include <limits>
#include <stdexcept>

#include "common/text/text.hpp"
#include "linefall/v1/lan.pb.h"

namespace linefall::client {
namespace {

// Wi-Fi does not resend a broadcast that is lost.
constexpr int lan_queries = 3;

std::string lan_query_bytes() {
  v1::LanQuery query;
  query.set_game(lan_game_tag);
  query.mutable_padding()->resize(lan_query_padding_bytes);
  return query.SerializeAsString();
}

}  // namespace

// An answer that cannot be used is no reason to stop waiting for the others.
LanSearch::LanSearch(const Lan& lan) : loop_([](const std::exception&) {}) {
  // A broadcast leaves by one network only, so each gets a socket.
  for (const std::string& host : lan.own_hosts()) {
    try {
      ask_from(host, lan.everyone);
    } catch (const std::runtime_error&) {
      continue;  // That network has just gone, and the others may do.
    }
  }
  if (sockets_.empty()) throw not_on_a_network();
}

void LanSearch::ask_from(const std::string& host, const net::Address& everyone) {
  net::DatagramSocket& socket =
      sockets_.emplace_back(loop_, net::Address{host, 0},
                            [this](auto&, const net::Address& from, std::string_view bytes) {
                              on_datagram(from, bytes);
                            });
  for (int round = 0; round < lan_queries; ++round) {
    loop_.post_at(started_at_ + round * lan_search_time / (lan_queries + 1),
                  [&socket, everyone] { socket.send(everyone, lan_query_bytes()); });
  }
}

LanSearch::~LanSearch() { loop_.stop(); }

std::vector<FoundServer> LanSearch::found() const {
  const std::scoped_lock lock(mutex_);
  std::vector<FoundServer> servers;
  servers.reserve(found_.size());
  for (const auto& [address, server] : found_) servers.push_back(server);
  return servers;
}

void LanSearch::on_datagram(const net::Address& from, std::string_view bytes) {
  v1::LanAnswer answer;
  if (!net::is_lan_host(from.host) || !answer.ParseFromString(std::string(bytes)) ||
      answer.game() != lan_game_tag || answer.port() == 0 ||
      answer.port() > std::numeric_limits<std::uint16_t>::max()) {
    return;
  }
  const std::string address = net::to_short_string(
      {from.host, static_cast<std::uint16_t>(answer.port())}, default_game_port);
  const std::scoped_lock lock(mutex_);
  if (found_.size() == max_found_servers) return;
  found_[address] = {.address = address,
                     .name = printable(first_characters(answer.name(), max_server_name_characters)),
                     .rooms = answer.rooms(),
                     .people = answer.people()};
}

}  // namespace linefall::client
