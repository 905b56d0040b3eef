#include "server/web/api_json.hpp"

#include <algorithm>
#include <cmath>

#include "common/wire/enum_words.hpp"

namespace linefall::server {
namespace {

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
Json number_or_null(std::uint32_t number) { return number == 0 ? Json() : Json(number); }

double to_hundredths(double number) { return std::round(number * 100) / 100; }

Json ended_by_json(v1::EndedBy ended_by) { return text_or_null(ended_by_word(ended_by)); }

Json rating_json(const v1::Rating& rating) {
  return {{"value", to_hundredths(rating.value())},
          {"deviation", to_hundredths(rating.deviation())},
          {"matches", rating.matches()},
          {"wins", rating.wins()},
          {"provisional", rating.provisional()}};
}

Json best_json(const v1::Best& best) {
  return {{"mode", best.mode()},
          {"preset", best.preset()},
          {"ticks", best.ticks()},
          {"score", best.score()},
          {"ended_at_ms", best.ended_at_ms()},
          {"match", text_or_null(best.match_id())}};
}

Json finished_seat_json(const v1::MatchSummary::Player& player) {
  return {{"name", player.name()},
          {"identity", text_or_null(player.identity())},
          {"team", number_or_null(player.team())},
          {"bot_level", number_or_null(player.bot_level())},
          {"place", number_or_null(player.place())},
          {"won", player.won()},
          {"wins", player.wins()},
          {"pieces", player.pieces()},
          {"lines", player.lines()},
          {"attack", player.attack()},
          {"sent", player.sent()},
          {"score", player.score()},
          {"rating_change",
           player.has_rating_change() ? Json(to_hundredths(player.rating_change())) : Json()}};
}

Json figures_json(const std::string& name, const v1::Figures& figures) {
  return {{"name", name},
          {"ticks", figures.ticks()},
          {"pieces", figures.pieces()},
          {"lines", figures.lines()},
          {"attack", figures.attack()},
          {"sent", figures.sent()},
          {"received", figures.received()},
          {"knockouts", figures.knockouts()},
          {"score", figures.score()}};
}

// Its players are in the order of the match's, so that namesakes can be told apart.
Json round_json(const v1::RoundResult& round, const v1::MatchSummary& match) {
  Json winners = Json::array();
  Json players = Json::array();
  for (const v1::MatchSummary::Player& player : match.players()) {
    if (std::ranges::count(round.winner_seats(), player.seat()) > 0)
      winners.push_back(player.name());
    players.push_back(
        figures_json(player.name(), round.seats().at(static_cast<int>(player.seat()))));
  }
  return {{"number", round.number()},
          {"winners", winners},
          {"ticks", round.ticks()},
          {"ended_by", ended_by_json(round.ended_by())},
          {"players", players}};
}

Json live_seat_json(const Scoreboard& scoreboard, int index) {
  const v1::RoundStarted::Seat& player = scoreboard.round.seats(index);
  const auto& [ticks, tally, rows_sent, standing] = scoreboard.seats.at(index);
  const auto& result = scoreboard.result;
  const auto per_second = [played = ticks](int count) {
    return played <= 0 ? 0.0 : static_cast<double>(count) * ticks_per_second / played;
  };
  return {{"name", player.name()},
          {"team", number_or_null(player.team())},
          {"bot_level", number_or_null(player.bot_level())},
          {"wins", result ? result->seats(index).wins() : player.wins()},
          {"out", standing.out()},
          {"place", number_or_null(result ? result->seats(index).place() : standing.place())},
          {"knockouts", standing.knockouts()},
          {"badges", standing.badges()},
          {"ticks", ticks},
          {"pieces", tally.pieces},
          {"lines", tally.lines},
          {"attack", tally.attack},
          {"sent", result ? result->seats(index).rows_sent() : rows_sent},
          {"received", tally.received},
          {"score", tally.score},
          {"pps", to_hundredths(per_second(tally.pieces))},
          {"apm", to_hundredths(60 * per_second(tally.attack))}};
}

const char* state_word(const std::optional<v1::RoundEnded>& result) {
  if (!result) return "playing";
  if (result->aborted()) return "aborted";
  return result->match_over() ? "over" : "between_rounds";
}

v1::EndedBy live_ending(const std::optional<v1::RoundEnded>& result) {
  if (!result) return v1::ENDED_BY_UNSPECIFIED;
  return result->aborted() ? v1::ENDED_BY_ABORT : result->summary().ended_by();
}

}  // namespace

Json json_of(const v1::RoomSummary& room) {
  return {{"name", room.name()},
          {"preset", room.preset()},
          {"custom_rules", room.custom_rules()},
          {"mode", room.mode()},
          {"format", format_word(room.format())},
          {"rated", room.rated()},
          {"keys_only", room.keys_only()},
          {"players", room.players()},
          {"bots", room.bots()},
          {"seats", room.seats()},
          {"spectators", room.spectators()},
          {"playing", room.playing()}};
}

Json json_of(const Scoreboard& scoreboard) {
  const v1::RoundStarted& round = scoreboard.round;
  Json players = Json::array();
  for (int seat = 0; seat < round.seats_size(); ++seat)
    players.push_back(live_seat_json(scoreboard, seat));
  Json winners = Json::array();
  if (scoreboard.result) {
    for (const std::uint32_t seat : scoreboard.result->match_winner_seats())
      winners.push_back(round.seats(static_cast<int>(seat)).name());
  }
  return {{"id", round.match_id()},  {"state", state_word(scoreboard.result)},
          {"round", round.number()}, {"first_to", round.first_to()},
          {"rated", round.rated()},  {"ended_by", ended_by_json(live_ending(scoreboard.result))},
          {"winners", winners},      {"players", players}};
}

Json json_of(const v1::MatchSummary& match) {
  Json winners = Json::array();
  Json players = Json::array();
  for (const v1::MatchSummary::Player& player : match.players()) {
    if (player.won()) winners.push_back(player.name());
    players.push_back(finished_seat_json(player));
  }
  Json rounds;  // Null unless the record has them.
  for (const v1::RoundResult& round : match.round_results())
    rounds.push_back(round_json(round, match));
  return {{"id", match.id()},
          {"number", match.number()},
          {"ended_at_ms", match.ended_at_ms()},
          {"room", match.room()},
          {"preset", match.preset()},
          {"custom_rules", match.custom_rules()},
          {"mode", match.mode()},
          {"format", format_word(match.format())},
          {"pit", match.pit()},
          {"rounds", match.rounds()},
          {"ticks", match.ticks()},
          {"rated", match.rated()},
          {"aborted", match.aborted()},
          {"ended_by", ended_by_json(match.ended_by())},
          {"has_replay", match.has_replay()},
          {"pinned", match.pinned()},
          {"winners", winners},
          {"players", players},
          {"round_results", rounds}};
}

Json json_of(const v1::PlayerRecord& player) {
  Json bests = Json::array();
  for (const v1::Best& best : player.bests()) bests.push_back(best_json(best));
  return {{"identity", player.identity()},
          {"name", player.name()},
          {"rating", player.has_rating() ? rating_json(player.rating()) : Json()},
          {"pit_rating", player.has_pit_rating() ? rating_json(player.pit_rating()) : Json()},
          {"matches", player.matches()},
          {"wins", player.wins()},
          {"ticks", player.ticks()},
          {"pieces", player.pieces()},
          {"attack", player.attack()},
          {"bests", bests}};
}

Json json_of(const v1::Leaderboard::Entry& entry) {
  Json json{{"rank", entry.rank()}, {"name", entry.name()}, {"identity", entry.identity()}};
  if (entry.has_rating()) json["rating"] = rating_json(entry.rating());
  if (entry.has_best()) json["best"] = best_json(entry.best());
  return json;
}

}  // namespace linefall::server
