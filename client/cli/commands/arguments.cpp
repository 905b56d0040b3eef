#include "client/cli/commands/arguments.hpp"

#include <algorithm>
#include <random>

#include "client/cli/room/pace.hpp"
#include "common/net/address.hpp"
#include "common/net/credentials.hpp"
#include "common/rules/words.hpp"
#include "common/text/text.hpp"
#include "common/wire/identity.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client {
namespace {

AimPlan aim_from(const std::string& text) {
  const std::string word = lower_case(text);
  if (word == "random") return {v1::STRATEGY_RANDOM};
  if (word == "even") return {v1::STRATEGY_EVEN};
  if (word == "attackers") return {v1::STRATEGY_ATTACKERS};
  if (word == "knockout") return {v1::STRATEGY_KNOCKOUT};
  return {v1::STRATEGY_MANUAL, clean_text(text, max_name_characters, "--aim")};
}

void set_new_room(const RoomFlags& flags, Plan& plan) {
  plan.setup = room_setup_from(flags);
  // The link's room was locked, and one made without its password would be open to all.
  if (!plan.invite.empty() && plan.password.empty()) plan.setup.reset();
}

}  // namespace

std::optional<std::filesystem::path> Arguments::profile_dir() const {
  if (profile && profile->empty()) throw std::invalid_argument("--profile must name a folder");
  return profile;
}

Link Arguments::link() const { return is_link(server) ? parse_link(server) : Link{}; }

std::string Arguments::link_base() const {
  const Link given = link();
  if (given.base.empty()) return link_base_of(server);
  return given.base.starts_with(desktop_scheme) ? link_base_of(server_of(given)) : given.base;
}

LinkOptions Arguments::link_options(const std::string& default_name) const {
  if (trusted_key && !is_identity(*trusted_key)) {
    throw std::invalid_argument("--trust-key takes 64 hex digits, as the server logs them");
  }
  const Link given = link();
  const std::string address = is_link(server) ? server_of(given) : server;
  return {.server = to_string(net::parse_address(address, default_game_port)),
          .name = clean_text(name.value_or(given.name.empty() ? default_name : given.name),
                             max_name_characters, "--name"),
          .profile = profile_dir(),
          .trusted_key = trusted_key,
          .server_password =
              server_password.empty()
                  ? ""
                  : clean_text(server_password, max_password_characters, "--server-password"),
          .reconnect_time = std::chrono::seconds{reconnect_seconds},
          .view_token = server_password.empty() ? given.view_token : ""};
}

Plan Arguments::spectator_plan() const {
  Plan plan{.matches = matches};
  const Link given = link();
  if (room) {
    plan.room = clean_text(*room, max_room_name_characters, "--room");
  } else if (!is_quick) {
    plan.room = given.room;
    plan.invite = given.invite;
  }
  if (!password.empty())
    plan.password = clean_text(password, max_password_characters, "--password");
  if (greeting) plan.greeting = clean_text(*greeting, max_chat_characters, "--say");
  return plan;
}

Plan Arguments::bot_plan() const {
  RoomFlags flags = new_room;
  flags.players = std::max(flags.players.value_or(2), bots + 1);
  Plan plan = spectator_plan();
  if (!room && !is_quick && link().to != Link::To::seat) {
    throw std::invalid_argument(
        "that link is for watching: give it to `watch`, or name the room with --room");
  }
  set_new_room(flags, plan);
  plan.bot = {
      .settings = {.level = level, .pps = pps ? pace_from(*pps, "--pps") : 0, .nodes = nodes},
      .seed = std::random_device{}(),
      .engine = engine,
      .engine_log = engine_log,
      .team = team,
      .attack_percent = attack_percent,
      .server_bots = bots,
      .server_bots_level = bots_level};
  if (aim) plan.bot->aim = aim_from(*aim);
  return plan;
}

Plan Arguments::host_plan() const {
  Plan plan = spectator_plan();
  set_new_room(new_room, plan);
  plan.matches.reset();
  plan.link_base = link_base();
  return plan;
}

}  // namespace linefall::client
