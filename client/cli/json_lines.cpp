#include "client/cli/json_lines.hpp"

#include <nlohmann/json.hpp>

#include "client/cli/summaries.hpp"
#include "common/rules/stack_text.hpp"

namespace linefall::client {
namespace {

using Json = nlohmann::ordered_json;

// In ASCII, so that no name can carry a control character to a terminal.
std::string json_line(const Json& object) {
  return object.dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace

std::string match_json(const MatchFinished& match, const LinkStatus& link) {
  const RoundView& round = match.last_round;
  Json players = Json::array();
  for (const PlayerResult& player : player_results(round)) {
    players.push_back({{"name", player.name},
                       {"place", player.place},
                       {"pieces", player.pieces},
                       {"lines", player.lines},
                       {"sent", player.sent},
                       {"received", player.received},
                       {"board", to_text(player.stack)}});
  }
  return json_line({{"match", round.match_id},
                    {"winners", winner_names(round)},
                    {"ticks", round.result->ticks()},
                    {"players", players},
                    {"corrections", match.corrections},
                    {"reconnects", 0},  // A link that closes stays closed.
                    {"bytes_in", link.bytes_in},
                    {"bytes_out", link.bytes_out}});
}

std::string room_json(const v1::RoomSummary& room) {
  return json_line({{"name", room.name()},
                    {"preset", room.preset()},
                    {"custom_rules", room.custom_rules()},
                    {"mode", room.mode()},
                    {"format", format_word(room.format())},
                    {"players", room.players()},
                    {"seats", room.seats()},
                    {"spectators", room.spectators()},
                    {"playing", room.playing()},
                    {"has_password", room.has_password()}});
}

std::string identity_json(const std::string& identity) {
  return json_line({{"identity", identity}});
}

}  // namespace linefall::client
