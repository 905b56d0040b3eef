#include "server/web/api_routes.hpp"

#include <fmt/format.h>

#include <span>

#include "common/replay/replay_file.hpp"
#include "common/wire/limits.hpp"
#include "server/web/api_json.hpp"
#include "server/web/parameters.hpp"
#include "server/web/public_data.hpp"

namespace linefall::server {
namespace {

HttpResponse json_response(const Json& json, int code = status::ok) {
  return {code, "application/json",
          json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"};
}

template <typename Messages>
HttpResponse json_list(const char* name, const Messages& items, bool has_more) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(json_of(item));
  return json_response({{name, list}, {"has_more", has_more}});
}

int limit_parameter(const HttpRequest& request) {
  return number_parameter(request, "limit", 1, max_page_entries).value_or(default_page_entries);
}

HttpResponse get_rooms(Server& game, const HttpRequest& request) {
  const v1::RoomList list =
      public_rooms(game, text_parameter(request, "after"), limit_parameter(request));
  return json_list("rooms", list.rooms(), list.has_more());
}

HttpResponse get_room(Server& game, const std::string& name) {
  const std::optional<PublicRoom> room = public_room(game, name);
  if (!room) throw HttpError(status::not_found, "there is no such room");
  Json json = json_of(room->summary);
  json["match"] = room->match ? json_of(*room->match) : Json();
  return json_response(json);
}

HttpResponse get_leaderboard(Server& game, const HttpRequest& request) {
  v1::ClientMessage query;
  v1::GetLeaderboard& wanted = *query.mutable_get_leaderboard();
  wanted.set_board(text_parameter(request, "board"));
  wanted.set_preset(text_parameter(request, "preset"));
  wanted.set_offset(number_parameter<std::uint32_t>(request, "offset", 0).value_or(0));
  wanted.set_limit(limit_parameter(request));
  const v1::Leaderboard board = ask_as_public(game, query).leaderboard();
  return json_list("entries", board.entries(), board.has_more());
}

HttpResponse get_matches(Server& game, const HttpRequest& request) {
  v1::ClientMessage query;
  v1::ListMatches& wanted = *query.mutable_list_matches();
  wanted.set_identity(text_parameter(request, "player"));
  wanted.set_before(number_parameter<std::uint64_t>(request, "before", 1).value_or(0));
  wanted.set_limit(limit_parameter(request));
  const v1::MatchList list = ask_as_public(game, query).match_list();
  return json_list("matches", list.matches(), list.has_more());
}

HttpResponse get_replay(Server& game, const std::string& id) {
  HttpResponse response{.content_type = "application/octet-stream",
                        .body = public_replay(game, id)};
  // The id is one that the server made, or there would have been no such match.
  response.headers["Content-Disposition"] =
      fmt::format("attachment; filename=\"{}{}\"", id, replay_extension);
  return response;
}

}  // namespace

HttpResponse get_api(Server& game, const HttpRequest& request) {
  const std::string route = request.path.size() > 1 ? request.path[1] : "";
  const auto rest = std::span(request.path).subspan(std::min<std::size_t>(2, request.path.size()));
  if (route == "rooms") {
    // A room's name may hold a slash.
    return rest.empty() ? get_rooms(game, request)
                        : get_room(game, fmt::to_string(fmt::join(rest, "/")));
  }
  if (route == "leaderboard" && rest.empty()) return get_leaderboard(game, request);
  if (route == "matches" && rest.empty()) return get_matches(game, request);
  if (route == "matches" && rest.size() == 1)
    return json_response(json_of(public_match(game, rest[0])));
  if (route == "matches" && rest.size() == 2 && rest[1] == "replay")
    return get_replay(game, rest[0]);
  if (route == "players" && rest.size() == 1)
    return json_response(json_of(public_player(game, rest[0])));
  throw HttpError(status::not_found,
                  "there is no such route; there are /api/rooms[/NAME], /api/leaderboard, "
                  "/api/matches[/ID[/replay]] and /api/players/IDENTITY");
}

HttpResponse api_error(const HttpError& error) {
  return json_response({{"error", error.what()}}, error.status());
}

}  // namespace linefall::server
