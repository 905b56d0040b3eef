#include "client/cli/output/json_lines.hpp"

#include <nlohmann/json.hpp>

#include "client/cli/output/summaries.hpp"
#include "common/rules/enum_names.hpp"
#include "common/rules/stack_text.hpp"
#include "common/wire/enum_words.hpp"

namespace linefall::client {
namespace {

using Json = nlohmann::ordered_json;

// In ASCII, so that no name can carry a control character to a terminal.
std::string json_line(const Json& object) {
  return object.dump(-1, ' ', true, Json::error_handler_t::replace);
}

Json ending_json(v1::EndReason reason) {
  return reason > 0 && reason < std::ssize(end_reason_words) ? Json(end_reason_words[reason])
                                                             : Json();
}

Json ended_by_json(v1::EndedBy ended_by) {
  const std::string word = ended_by_word(ended_by);
  return word.empty() ? Json() : Json(word);
}

Json figures_json(const RoundView& round,
                  const google::protobuf::RepeatedPtrField<v1::Figures>& seats) {
  Json players = Json::array();
  for (int seat = 0; seat < seats.size() && seat < std::ssize(round.seats); ++seat) {
    const v1::Figures& figures = seats[seat];
    players.push_back({{"name", round.seats[seat].player.name()},
                       {"ticks", figures.ticks()},
                       {"pieces", figures.pieces()},
                       {"lines", figures.lines()},
                       {"attack", figures.attack()},
                       {"sent", figures.sent()},
                       {"received", figures.received()},
                       {"knockouts", figures.knockouts()},
                       {"score", figures.score()}});
  }
  return players;
}

Json round_results_json(const RoundView& round) {
  Json results = Json::array();
  for (const v1::RoundResult& result : round.result->summary().round_results()) {
    results.push_back({{"number", result.number()},
                       {"winners", names_of(round, result.winner_seats())},
                       {"ticks", result.ticks()},
                       {"ended_by", ended_by_json(result.ended_by())},
                       {"players", figures_json(round, result.seats())}});
  }
  return results;
}

Json player_json(const SeatView& seat, const v1::RoundEnded::Seat& result) {
  return {{"name", seat.player.name()},
          {"place", result.match_place()},
          {"pieces", result.tally().pieces()},
          {"lines", result.tally().lines()},
          {"sent", result.rows_sent()},
          {"received", result.tally().received()},
          {"board", to_text(seat.board.stack)},
          {"team", seat.player.team() == 0 ? Json() : Json(seat.player.team())},
          {"wins", result.wins()},
          {"knockouts", result.knockouts()},
          {"score", result.tally().score()},
          {"ended", ending_json(result.ending().reason())}};
}

}  // namespace

std::string match_json(const MatchFinished& match, const LinkStatus& link) {
  const RoundView& round = match.last_round;
  Json players = Json::array();
  for (int seat = 0; seat < round.result->seats_size(); ++seat) {
    players.push_back(player_json(round.seats[seat], round.result->seats(seat)));
  }
  return json_line({{"match", round.match_id},
                    {"winners", names_of(round, round.result->match_winner_seats())},
                    {"ticks", round.result->ticks()},
                    {"players", players},
                    {"rounds", rounds_played(round)},
                    {"aborted", round.result->aborted()},
                    {"corrections", match.corrections},
                    {"reconnects", link.reconnects},
                    {"bytes_in", link.bytes_in},
                    {"bytes_out", link.bytes_out},
                    {"ended_by", ended_by_json(round.result->summary().ended_by())},
                    {"totals", figures_json(round, round.result->summary().totals())},
                    {"round_results", round_results_json(round)}});
}

std::string room_json(const v1::RoomSummary& room) {
  return json_line({{"name", room.name()},
                    {"preset", room.preset()},
                    {"custom_rules", room.custom_rules()},
                    {"mode", room.mode()},
                    {"format", format_word(room.format())},
                    {"players", room.players()},
                    {"bots", room.bots()},
                    {"seats", room.seats()},
                    {"spectators", room.spectators()},
                    {"playing", room.playing()},
                    {"has_password", room.has_password()},
                    {"rated", room.rated()},
                    {"keys_only", room.keys_only()}});
}

std::string preset_json(const v1::Rules& preset) {
  Json settings = Json::object();
  for (const v1::Setting& setting : preset.settings()) settings[setting.name()] = setting.value();
  return json_line({{"name", preset.preset()}, {"settings", settings}});
}

std::string setting_json(const Setting& setting) {
  return json_line({{"name", setting.name},
                    {"standard", setting.text_of(setting.get(Rules{}))},
                    {"range", setting.range_text()},
                    {"description", setting.description}});
}

std::string admin_json(const v1::AdminReport& report) {
  const auto text_or_null = [](const std::string& text) {
    return text.empty() ? Json() : Json(text);
  };
  Json people = Json::array();
  for (const v1::AdminReport::Person& person : report.people()) {
    people.push_back({{"id", person.id()},
                      {"name", person.name()},
                      {"identity", text_or_null(person.identity())},
                      {"key", text_or_null(person.key())},
                      {"address", person.address()},
                      {"room", text_or_null(person.room())}});
  }
  Json bans = Json::array();
  for (const v1::AdminReport::Ban& ban : report.bans()) {
    bans.push_back(
        {{"subject", ban.subject()}, {"reason", ban.reason()}, {"guests_only", ban.guests_only()}});
  }
  return json_line(
      {{"people", people},
       {"bans", bans},
       {"needs_restart", std::vector(report.needs_restart().begin(), report.needs_restart().end())},
       {"warnings", std::vector(report.warnings().begin(), report.warnings().end())}});
}

std::string invitation_json(const Link& link) {
  const auto text = [&](Link::To to) { return to_string(leading_to(link, to)); };
  return json_line({{"play", text(Link::To::seat)},
                    {"watch", text(Link::To::watch)},
                    {"overlay", text(Link::To::overlay)}});
}

std::string link_code_json(const v1::LinkCode& code) {
  return json_line({{"code", code.code()}, {"valid_seconds", code.valid_seconds()}});
}

std::string key_list_json(const v1::KeyList& list) {
  Json keys = Json::array();
  for (const v1::KeyList::Key& key : list.keys()) {
    keys.push_back({{"fingerprint", key.fingerprint()},
                    {"label", key.label()},
                    {"linked_at_ms", key.linked_at_ms() == 0 ? Json() : Json(key.linked_at_ms())},
                    {"current", key.current()}});
  }
  return json_line({{"identity", list.identity()},
                    {"name", list.name().empty() ? Json() : Json(list.name())},
                    {"keys", keys}});
}

std::string identity_json(const std::string& identity) {
  return json_line({{"identity", identity}});
}

}  // namespace linefall::client
