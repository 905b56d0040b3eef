#include "server/web/api_routes.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <charconv>
#include <future>
#include <limits>

#include "common/replay/replay_file.hpp"
#include "common/rules/words.hpp"
#include "common/text/text.hpp"
#include "server/net/server.hpp"
#include "server/web/api_json.hpp"

namespace linefall::server {
namespace {

using httplib::Request;
using httplib::Response;

constexpr int bad_request = 400;
constexpr int not_found = 404;
constexpr int service_unavailable = 503;
constexpr std::chrono::seconds longest_answer_wait{5};

class HttpError : public std::runtime_error {
 public:
  HttpError(int status, const std::string& reason) : std::runtime_error(reason), status_(status) {}
  int status() const { return status_; }

 private:
  int status_;
};

void send_json(Response& response, const Json& json) {
  response.set_content(json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n",
                       "application/json");
}

template <typename Messages>
void send_page(Response& response, const char* name, const Messages& items, bool has_more) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(json_of(item));
  send_json(response, {{name, list}, {"has_more", has_more}});
}

// Broken UTF-8 has no place in a Protobuf string.
std::string text_parameter(const Request& request, const char* name) {
  return printable(request.get_param_value(name));
}

template <typename Number>
std::optional<Number> number_parameter(const Request& request, const char* name, Number min,
                                       Number max = std::numeric_limits<Number>::max()) {
  if (!request.has_param(name)) return std::nullopt;
  const std::string text = request.get_param_value(name);
  const char* const last = text.data() + text.size();
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), last, number);
  if (error != std::errc{} || end != last || number < min || number > max) {
    throw HttpError(bad_request,
                    fmt::format("{} must be {} to {}, not {}", name, min, max, quoted_word(text)));
  }
  return number;
}

int limit_parameter(const Request& request) {
  return number_parameter(request, "limit", 1, max_page_entries).value_or(default_page_entries);
}

// Waits for another thread. `start` is given a promise; nothing comes back if that is dropped.
template <typename Value, typename Start>
std::optional<Value> promised(const Start& start) {
  auto promise = std::make_shared<std::promise<Value>>();
  std::future<Value> future = promise->get_future();
  start(std::exchange(promise, nullptr));
  if (future.wait_for(longest_answer_wait) != std::future_status::ready) {
    throw HttpError(service_unavailable, "the server is too busy to answer");
  }
  try {
    return future.get();
  } catch (const std::future_error&) {
    return std::nullopt;
  }
}

v1::ServerMessage await_store(Server& game, const std::function<void(Store&, Reply)>& ask) {
  if (game.store() == nullptr) throw HttpError(not_found, "this server keeps no records");
  const auto answer = promised<v1::ServerMessage>([&](auto promise) {
    ask(*game.store(), [promise = std::move(promise)](const v1::ServerMessage& message) {
      promise->set_value(message);
    });
  });
  if (!answer) throw HttpError(service_unavailable, "the server is stopping");
  if (!answer->has_error()) return *answer;
  const v1::Error& error = answer->error();
  if (error.code() == v1::ERROR_CODE_INVALID) throw HttpError(bad_request, error.message());
  if (error.code() == v1::ERROR_CODE_NO_SUCH_RECORD) throw HttpError(not_found, error.message());
  throw HttpError(service_unavailable, error.message());
}

v1::ServerMessage ask_as_public(Server& game, const v1::ClientMessage& query) {
  return await_store(game,
                     [&](Store& store, Reply reply) { store.ask(query, "", std::move(reply)); });
}

void get_rooms(Server& game, const Request& request, Response& response) {
  const int limit = limit_parameter(request);
  std::vector<v1::RoomSummary> rooms;
  std::string after = text_parameter(request, "after");
  for (bool has_more = true; has_more && std::ssize(rooms) <= limit;) {
    const v1::RoomList list = game.context().rooms.list(after);
    for (const v1::RoomSummary& room : list.rooms()) {
      if (!room.has_password()) rooms.push_back(room);
      after = room.name();
    }
    has_more = list.has_more();
  }
  const bool has_more = std::ssize(rooms) > limit;
  if (has_more) rooms.resize(limit);
  send_page(response, "rooms", rooms, has_more);
}

void get_room(Server& game, const Request& request, Response& response) {
  using Report = std::pair<v1::RoomSummary, std::optional<Scoreboard>>;
  const auto report = promised<Report>([&](auto promise) {
    game.context().rooms.report_on(
        request.matches[1], [promise = std::move(promise)](const auto& room, const auto& scores) {
          promise->set_value({room, scores});
        });
  });
  if (!report) throw HttpError(not_found, "there is no such room");
  Json room = json_of(report->first);
  room["match"] = report->second ? json_of(*report->second) : Json();
  send_json(response, room);
}

void get_leaderboard(Server& game, const Request& request, Response& response) {
  v1::ClientMessage query;
  v1::GetLeaderboard& wanted = *query.mutable_get_leaderboard();
  wanted.set_board(text_parameter(request, "board"));
  wanted.set_preset(text_parameter(request, "preset"));
  wanted.set_offset(number_parameter<std::uint32_t>(request, "offset", 0).value_or(0));
  wanted.set_limit(limit_parameter(request));
  const v1::Leaderboard board = ask_as_public(game, query).leaderboard();
  send_page(response, "entries", board.entries(), board.has_more());
}

void get_matches(Server& game, const Request& request, Response& response) {
  v1::ClientMessage query;
  v1::ListMatches& wanted = *query.mutable_list_matches();
  wanted.set_identity(text_parameter(request, "player"));
  wanted.set_before(number_parameter<std::uint64_t>(request, "before", 1).value_or(0));
  wanted.set_limit(limit_parameter(request));
  const v1::MatchList list = ask_as_public(game, query).match_list();
  send_page(response, "matches", list.matches(), list.has_more());
}

void get_match(Server& game, const Request& request, Response& response) {
  const v1::ServerMessage answer = await_store(game, [&](Store& store, Reply reply) {
    store.ask_for_match(request.matches[1], std::move(reply));
  });
  send_json(response, json_of(answer.match_list().matches(0)));
}

void get_replay(Server& game, const Request& request, Response& response) {
  const std::string id = printable(request.matches[1].str());
  v1::ClientMessage query;
  query.mutable_get_replay()->set_match_id(id);
  std::string file;
  for (bool is_whole = false; !is_whole;) {
    query.mutable_get_replay()->set_offset(static_cast<std::uint32_t>(file.size()));
    const v1::ReplayPart part = ask_as_public(game, query).replay_part();
    file += part.data();
    is_whole = file.size() >= part.total_bytes();
  }
  // The id is one that the server made, or there would have been no such match.
  response.set_header("Content-Disposition",
                      fmt::format("attachment; filename=\"{}{}\"", id, replay_extension));
  response.set_content(file, "application/octet-stream");
}

void get_player(Server& game, const Request& request, Response& response) {
  v1::ClientMessage query;
  query.mutable_get_player_record()->set_identity(printable(request.matches[1].str()));
  const v1::PlayerRecord player = ask_as_public(game, query).player_record();
  if (player.name().empty()) throw HttpError(not_found, "that key has played no match here");
  send_json(response, json_of(player));
}

}  // namespace

void add_api_routes(httplib::Server& http, Server& game) {
  const auto add = [&](const char* pattern, void (*get)(Server&, const Request&, Response&)) {
    http.Get(pattern, [&game, get](const Request& request, Response& response) {
      response.set_header("Access-Control-Allow-Origin", "*");  // An overlay is a page elsewhere.
      response.set_header("Cache-Control", "no-store");
      response.set_header("X-Content-Type-Options", "nosniff");
      try {
        get(game, request, response);
      } catch (const HttpError& error) {
        response.status = error.status();
        send_json(response, {{"error", error.what()}});
      }
    });
  };
  add("/api/rooms/?", get_rooms);
  add("/api/rooms/(.+)", get_room);
  add("/api/leaderboard/?", get_leaderboard);
  add("/api/matches/?", get_matches);
  add("/api/matches/([^/]+)", get_match);
  add("/api/matches/([^/]+)/replay", get_replay);
  add("/api/players/([^/]+)", get_player);
  add(R"(/api(/[\s\S]*)?)", [](Server&, const Request&, Response&) {
    throw HttpError(not_found,
                    "there is no such route; there are /api/rooms[/NAME], /api/leaderboard, "
                    "/api/matches[/ID[/replay]] and /api/players/IDENTITY");
  });
}

}  // namespace linefall::server
