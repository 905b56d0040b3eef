// Sends each HTTP request to its route, once it has passed the server's password.
#pragma once

#include "server/http/http_message.hpp"
#include "server/web/downloads/downloads.hpp"
#include "server/web/request_queue.hpp"

namespace linefall::server {

class Metrics;
class Server;

class Router {
 public:
  Router(Server& game, const Metrics& metrics) : game_(game), metrics_(metrics) {}

  // As a RequestHandler.
  void handle(const HttpRequest& request, const Respond& respond);
  // Waits for its workers.
  void stop();

 private:
  using Work = std::function<HttpResponse(const HttpRequest&)>;

  // Throws HttpError.
  void route(const HttpRequest& request, const Respond& respond);
  void route_behind_password(const HttpRequest& request, const Respond& respond);
  void run_on(RequestQueue& queue, const HttpRequest& request, const Respond& respond, Work work);
  HttpResponse response_after(const HttpRequest& request, const std::exception& error);

  Server& game_;
  const Metrics& metrics_;
  Downloads downloads_{game_};
  RequestQueue pages_{2};
  RequestQueue monitoring_{1};  // Apart, so that slow records cannot fail a health check.
};

}  // namespace linefall::server
