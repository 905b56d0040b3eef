#include "server/web/router.hpp"

#include "common/text/text.hpp"
#include "server/http/websocket.hpp"
#include "server/net/server.hpp"
#include "server/web/api_routes.hpp"
#include "server/web/health.hpp"
#include "server/web/login.hpp"
#include "server/web/metrics.hpp"
#include "server/web/pages/pages.hpp"
#include "server/web/static_files.hpp"

namespace linefall::server {
namespace {

bool is_under(const HttpRequest& request, std::string_view first) {
  return !request.path.empty() && request.path.front() == first;
}

bool is_for(const HttpRequest& request, std::string_view only) {
  return request.path.size() == 1 && request.path.front() == only;
}

HttpResponse redirect_to_https(const HttpRequest& request) {
  const std::string host = request.header("host");
  try {
    net::parse_address(host, 0);
  } catch (const net::AddressError&) {
    throw HttpError(status::bad_request, "this port takes only https://");
  }
  return {.status = status::temporary_redirect,
          .headers = {{"Location", "https://" + host + request.target}}};
}

HttpResponse open_websocket(Server& game, const HttpRequest& request, Access access) {
  HttpResponse response = accept_websocket(request);
  if (!is_from_own_page(request, *game.context().policy.get())) {
    throw HttpError(status::forbidden,
                    "only this server's own pages may connect; behind a proxy, set public_url");
  }
  const ClientInfo client{.page_origin = request.header("origin"), .access = access};
  response.upgrade = [&game, number = request.client_number, client](const auto& connection) {
    return game.connections().admit_websocket(connection, number, client);
  };
  return response;
}

}  // namespace

void Router::handle(const HttpRequest& request, const Respond& respond) {
  // An overlay may be a page elsewhere. With a password it must show the token: no cookie will do.
  const auto policy = game_.context().policy.get();
  const bool is_for_any_page =
      is_under(request, "api") && (policy->password.empty() || has_view_token(request, *policy));
  const Respond finish = [respond, is_for_any_page](HttpResponse response) {
    if (is_for_any_page) response.headers["Access-Control-Allow-Origin"] = "*";
    if (response.status == status::unauthorized) response.headers["WWW-Authenticate"] = "Bearer";
    if (response.status == status::method_not_allowed) response.headers["Allow"] = "GET, HEAD";
    respond(std::move(response));
  };
  try {
    route(request, finish);
  } catch (const std::exception& error) {
    finish(response_after(request, error));
  }
}

void Router::stop() {
  pages_.stop();
  monitoring_.stop();
  downloads_.stop();
}

void Router::route(const HttpRequest& request, const Respond& respond) {
  if (!request.is_on_operator_port && !request.is_encrypted) {
    respond(redirect_to_https(request));
  } else if (request.method == "POST" && is_for(request, "login")) {
    respond(post_login(request, game_.context()));
  } else if (request.method != "GET" && request.method != "HEAD") {
    throw HttpError(status::method_not_allowed, "this route takes only GET and HEAD");
  } else if (is_for(request, "healthz")) {
    run_on(monitoring_, request, respond, [this](const auto&) { return get_health(game_); });
  } else if (is_for(request, "metrics")) {
    if (!request.is_on_operator_port)
      throw HttpError(status::not_found, "only the operator's port has /metrics");
    run_on(monitoring_, request, respond, [this](const auto&) {
      return HttpResponse{status::ok, "text/plain; version=0.0.4; charset=utf-8",
                          metrics_.report_on(game_)};
    });
  } else if (is_under(request, "static")) {
    respond(get_static_file(request));
  } else {
    route_behind_password(request, respond);
  }
}

void Router::route_behind_password(const HttpRequest& request, const Respond& respond) {
  const Access access = access_of(request, game_.context());
  if (access == Access::none)
    throw HttpError(status::unauthorized, "this server needs its password");
  if (is_for(request, "ws")) {
    // Without a password now, Hello must still pass one that a reload sets meanwhile.
    const bool is_open = game_.context().policy.get()->password.empty();
    respond(open_websocket(game_, request, is_open ? Access::none : access));
  } else if (is_for(request, "login")) {
    respond({.status = status::see_other, .headers = {{"Location", "/"}}});
  } else if (is_under(request, "api")) {
    run_on(pages_, request, respond, [this](const auto& asked) { return get_api(game_, asked); });
  } else if (is_under(request, "downloads")) {
    run_on(pages_, request, respond, [this](const auto& asked) { return downloads_.get(asked); });
  } else {
    HttpRequest for_page = request;
    // A page's links repeat the token, which would make a viewer of one who may play.
    if (access == Access::full && request.query.contains("token")) for_page.query["token"].clear();
    run_on(pages_, for_page, respond,
           [this](const auto& asked) { return get_page(game_, downloads_, asked); });
  }
}

void Router::run_on(RequestQueue& queue, const HttpRequest& request, const Respond& respond,
                    Work work) {
  queue.push(request.client, [this, request, respond, work = std::move(work)] {
    try {
      respond(work(request));
    } catch (const std::exception& error) {
      respond(response_after(request, error));
    }
  });
}

HttpResponse Router::response_after(const HttpRequest& request, const std::exception& error) {
  const auto* const known = dynamic_cast<const HttpError*>(&error);
  if (known == nullptr) game_.context().options.log("a request failed: " + printable(error.what()));
  const HttpError cause = known != nullptr
                              ? *known
                              : HttpError(status::internal_error, "the server's log has the cause");
  if (is_under(request, "api")) return api_error(cause);
  for (const std::string_view route : {"healthz", "metrics", "static", "ws"}) {
    if (is_under(request, route)) return text_response(cause.status(), cause.what());
  }
  return cause.status() == status::unauthorized ? password_page(request, request.target, "")
                                                : error_page(request, cause);
}

}  // namespace linefall::server
