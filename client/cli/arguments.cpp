#include "client/cli/arguments.hpp"

#include <fmt/core.h>

#include <cmath>
#include <random>

#include "client/cli/room_setup.hpp"
#include "common/net/address.hpp"
#include "common/net/credentials.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client {
namespace {

Thousandths pace_from(double pps) {
  const double thousandths = std::round(pps * one_whole);
  if (thousandths >= min_bot_pps && thousandths <= max_bot_pps) {
    return static_cast<Thousandths>(thousandths);
  }
  throw std::invalid_argument(fmt::format("--pps must be {} to {}, not {}",
                                          double{min_bot_pps} / one_whole, max_bot_pps / one_whole,
                                          pps));
}

}  // namespace

std::optional<std::filesystem::path> Arguments::profile_dir() const {
  if (profile && profile->empty()) throw std::invalid_argument("--profile must name a folder");
  return profile;
}

LinkOptions Arguments::link_options(const std::string& default_name) const {
  if (trusted_key && !net::is_fingerprint(*trusted_key)) {
    throw std::invalid_argument("--trust-key takes 64 hex digits, as the server logs them");
  }
  return {.server = to_string(net::parse_address(server, default_game_port)),
          .name = clean_text(name.value_or(default_name), max_name_characters, "--name"),
          .profile = profile_dir(),
          .trusted_key = trusted_key};
}

Plan Arguments::spectator_plan() const {
  return {.room = clean_text(room, max_room_name_characters, "--room"), .matches = matches};
}

Plan Arguments::bot_plan() const {
  Plan plan = spectator_plan();
  plan.bot = {.setup = room_setup_from(clean_text(preset, max_room_name_characters, "--preset"),
                                       changes, players),
              .settings = {.level = level, .pps = pps ? pace_from(*pps) : 0},
              .seed = std::random_device{}()};
  return plan;
}

}  // namespace linefall::client
