#include "server/web/http_api.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include "server/net/server.hpp"
#include "server/web/api_routes.hpp"
#include "server/web/bounded_http.hpp"
#include "server/web/metrics.hpp"

namespace linefall::server {
namespace {

constexpr std::chrono::seconds health_check_timeout{4};

// httplib would set SO_REUSEPORT, with which a second server shares the port instead of failing.
void allow_quick_restart(socket_t socket) {
  const int yes = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, reinterpret_cast<const char*>(&yes), sizeof yes);
}

std::uint16_t bind_http(httplib::Server& http, const net::Address& address) {
  if (address.port == 0) {
    const int port = http.bind_to_any_port(address.host);
    if (port > 0) return static_cast<std::uint16_t>(port);
  } else if (http.bind_to_port(address.host, address.port)) {
    return address.port;
  }
  throw std::runtime_error(
      fmt::format("cannot listen for HTTP on {}: the port is taken or reserved, or the host is not "
                  "this machine",
                  to_string(address)));
}

std::string health_text(Server& game) {
  std::string text = game.is_draining() ? "draining\n" : "";
  const Store::Health records = game.store() == nullptr ? Store::Health{} : game.store()->health();
  if (records.unsaved_results > 0 && !records.problem.empty()) {
    text += fmt::format("degraded: {} results are not saved ({})\n", records.unsaved_results,
                        records.problem);
  }
  return text.empty() ? "ok\n" : text;
}

}  // namespace

HttpApi::HttpApi(Server& game, const Metrics& metrics, const net::Address& address)
    : http_(std::make_unique<BoundedHttp>()) {
  http_->Get("/healthz", [&game](const httplib::Request&, httplib::Response& response) {
    if (game.is_healthy()) {
      // Not an error while it drains or is degraded: a load balancer would keep players from their
      // seats, and a restart would lose the results that wait.
      response.set_content(health_text(game), "text/plain");
    } else {
      response.status = 503;
      response.set_content("a thread is stuck\n", "text/plain");
    }
  });
  http_->Get("/metrics", [&game, &metrics](const httplib::Request&, httplib::Response& response) {
    response.set_content(metrics.report_on(game), "text/plain; version=0.0.4; charset=utf-8");
  });
  add_api_routes(*http_, game);
  http_->set_socket_options(allow_quick_restart);

  address_ = {address.host, bind_http(*http_, address)};
  thread_ = std::thread([this] { http_->listen_after_bind(); });
  // Until it runs, it would ignore `stop`.
  while (!http_->is_running()) std::this_thread::yield();
}

HttpApi::~HttpApi() {
  http_->stop();
  thread_.join();
}

std::string check_health(net::Address address) {
  if (address.host == "0.0.0.0") address.host = "127.0.0.1";
  if (address.host == "::") address.host = "::1";
  httplib::Client client(address.host, address.port);
  client.set_connection_timeout(health_check_timeout);
  client.set_read_timeout(health_check_timeout);

  const httplib::Result result = client.Get("/healthz");
  const std::string url = fmt::format("http://{}/healthz", to_string(address));
  if (!result) {
    throw std::runtime_error(
        fmt::format("no answer from {} ({} error): is a server running, with that as its --http?",
                    url, httplib::to_string(result.error())));
  }
  if (result->status != 200) {
    throw std::runtime_error(fmt::format("{} answered {}", url, result->status));
  }
  return result->body.substr(0, result->body.find('\n'));
}

}  // namespace linefall::server
