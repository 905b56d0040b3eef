// The page of each route. Only for the web's workers. All throw HttpError.
#pragma once

#include <cstdint>
#include <string>

#include "linefall/v1/records.pb.h"
#include "server/web/pages/html.hpp"

namespace linefall::server {

class Downloads;
class Server;

HttpResponse front_page(Server& game, Downloads& downloads, const Site& site);
HttpResponse player_page(Server& game, const Site& site, const std::string& identity);
HttpResponse match_page(Server& game, const Site& site, const std::string& id);
HttpResponse leaderboard_page(Server& game, const Site& site);

// What a match's page and its replay are called.
PageTitle match_title(const v1::MatchSummary& match);

// These three open the browser client, or say that the server was built without it.
enum class RoomView : std::uint8_t { seat, watch, overlay };
HttpResponse menu_page(Server& game, const Site& site);
HttpResponse room_page(Server& game, const Site& site, const std::string& name, RoomView view);
HttpResponse replay_page(Server& game, const Site& site, const std::string& id);

bool has_browser_client();
// The page that loads it.
HttpResponse browser_client_page(const Site& site, const PageTitle& title, bool is_overlay);
// For `desktop` in desktop.html: how to connect without it.
Fields desktop_fields(Server& game, const Site& site);

}  // namespace linefall::server
