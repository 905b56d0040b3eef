#include "server/web/web_server.hpp"

#include "server/net/server.hpp"
#include "server/web/router.hpp"

namespace linefall::server {
namespace {

HttpOptions http_options_of(const ConnectionOptions& game) {
  return {game.limits.http, game.trusted_proxies, game.hello_timeout};
}

}  // namespace

WebServer::WebServer(Server& game, const Metrics& metrics, const net::Address& operator_address)
    : game_(game),
      router_(std::make_shared<Router>(game, metrics)),
      http_(std::make_shared<HttpServer>(http_options_of(game.connections().options()),
                                         std::bind_front(&Router::handle, router_))),
      address_(
          game.listen_in_plain(operator_address, std::bind_front(&HttpServer::accept, http_))) {
  game.connections().set_http(std::bind_front(&HttpServer::take_over, http_));
}

WebServer::~WebServer() {
  game_.connections().set_http({});
  http_->stop(net::linger_time);
  router_->stop();
}

}  // namespace linefall::server
