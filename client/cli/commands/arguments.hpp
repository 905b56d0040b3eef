// The parsed command line. Its functions throw std::invalid_argument for a bad value.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "client/cli/room/room_client.hpp"
#include "client/cli/room/room_setup.hpp"
#include "client/core/links/link.hpp"
#include "client/net/server_link.hpp"

namespace linefall::client {

struct Arguments {
  bool json = false;
  std::string replay_file;
  std::string perft_queue;
  v1::AdminOrder admin_order;
  v1::ClientMessage key_request;
  std::optional<std::string> profile;

  std::string server;  // HOST[:PORT], or a link.
  std::optional<std::string> trusted_key;
  std::string server_password;
  int reconnect_seconds = default_reconnect_time.count();
  std::optional<std::string> name;
  std::optional<std::string> room;  // In place of the link's.
  bool is_quick = false;
  std::string password;
  int matches = 1;
  std::optional<std::string> greeting;

  RoomFlags new_room;

  int level = default_bot_level;
  std::optional<std::string> engine;
  std::optional<std::string> engine_log;
  int nodes = 0;
  std::optional<double> pps;
  std::optional<std::string> aim;
  std::optional<int> team;
  std::optional<int> attack_percent;
  int bots = 0;
  int bots_level = default_bot_level;

  std::optional<std::filesystem::path> profile_dir() const;
  // Empty if `server` is an address.
  Link link() const;
  // What links to the server start with, unless it names something else.
  std::string link_base() const;
  LinkOptions link_options(const std::string& default_name) const;
  Plan spectator_plan() const;
  Plan bot_plan() const;
  Plan host_plan() const;
};

}  // namespace linefall::client
