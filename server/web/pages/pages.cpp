#include "server/web/pages/pages.hpp"

#include <optional>

#include "common/text/text.hpp"
#include "server/net/server.hpp"
#include "server/web/embedded_files.hpp"
#include "server/web/pages/page_routes.hpp"
#include "server/web/pages/page_text.hpp"

namespace linefall::server {
namespace {

// Rooms' links stay open, as the programs that make previews obey this file too.
constexpr const char* robots_rules =
    "User-agent: *\n"
    "Disallow: /api/\n"
    "Disallow: /downloads/\n"
    "Disallow: /*token=\n"
    "Disallow: /*before=\n"
    "Disallow: /*offset=\n"
    "Disallow: /*round=";

std::optional<HttpResponse> top_level_page(Server& game, const Site& site,
                                           const std::string& name) {
  if (name == "play") return menu_page(game, site);
  if (name == "leaderboard") return leaderboard_page(game, site);
  if (name == "robots.txt") return text_response(status::ok, robots_rules);
  if (name != "favicon.ico") return std::nullopt;
  return HttpResponse{.content_type = "image/png",
                      .embedded_body = embedded_static_files.find("icon.png")->bytes(),
                      .headers = {{"Cache-Control", "public, max-age=86400"}}};
}

// For a path such as /r/ROOM/watch. `view` is its third part, or empty.
std::optional<HttpResponse> named_page(Server& game, const Site& site, const std::string& kind,
                                       const std::string& name, const std::string& view) {
  if (kind == "r" && view.empty()) return room_page(game, site, name, RoomView::seat);
  if (kind == "r" && view == "watch") return room_page(game, site, name, RoomView::watch);
  if (kind == "r" && view == "overlay") return room_page(game, site, name, RoomView::overlay);
  if (kind == "m" && view.empty()) return match_page(game, site, name);
  if (kind == "m" && view == "replay") return replay_page(game, site, name);
  if (kind == "p" && view.empty() && !name.empty()) return player_page(game, site, name);
  return std::nullopt;
}

// A heading, and what to do.
PageTitle advice_on(const HttpRequest& request, int code) {
  const std::string kind = request.path.size() > 1 ? request.path.front() : "";
  if (code == status::too_many_requests)
    return {"Too many requests", "Wait a few seconds, then reload."};
  if (code >= status::internal_error) {
    return {"The server cannot answer",
            "Reload in a moment. If this goes on, tell the server's host."};
  }
  if (code != status::not_found && code != status::bad_request)
    return {"The server refused that", "Start again from the front page."};
  if (code == status::not_found && kind == "m") {
    return {"Match not found",
            "Check that the whole link was copied. A match that has just ended may take two "
            "minutes to appear. A private room's matches are only in the game's records, for those "
            "who played."};
  }
  if (code == status::not_found && kind == "p") {
    return {"Player not found",
            "Check that the whole link was copied. A player has a page after their first match on "
            "this server."};
  }
  if (code == status::not_found && kind == "downloads") {
    return {"Download not found",
            "A newer version may have replaced it. The front page lists what this server offers."};
  }
  return {"That link leads nowhere",
          "Check that the whole link was copied, or ask for it again. The front page lists the "
          "open rooms."};
}

}  // namespace

HttpResponse get_page(Server& game, Downloads& downloads, const HttpRequest& request) {
  const Site site(request, game.name(), game.context().policy.get()->public_url);
  const std::vector<std::string>& path = request.path;
  if (path.empty()) return front_page(game, downloads, site);
  std::optional<HttpResponse> page;
  if (path.size() == 1) {
    page = top_level_page(game, site, path[0]);
  } else if (path.size() <= 3) {
    page = named_page(game, site, path[0], path[1], path.size() == 3 ? path[2] : "");
  }
  if (!page) throw HttpError(status::not_found, "there is no such page");
  return std::move(*page);
}

HttpResponse error_page(const HttpRequest& request, const HttpError& error) {
  const PageTitle advice = advice_on(request, error.status());
  HttpResponse response = html_page(Site(request), "error", advice,
                                    {{"heading", advice.title},
                                     {"status", std::to_string(error.status())},
                                     {"cause", capitalised(printable(error.what()))}});
  response.status = error.status();
  return response;
}

HttpResponse password_page(const HttpRequest& request, const std::string& next,
                           const std::string& problem) {
  HttpResponse response =
      html_page(Site(request), "password",
                {"Password", "This Linefall server has a password. Its host can give it to you."},
                {{"next", printable(next)}, {"problem", unless_empty(capitalised(problem))}});
  response.status = status::unauthorized;
  return response;
}

}  // namespace linefall::server
