#include "server/web/health.hpp"

#include <fmt/core.h>

#include "server/http/http_client.hpp"
#include "server/net/server.hpp"

namespace linefall::server {

HttpResponse get_health(Server& game) {
  if (!game.is_healthy()) return {status::unavailable, "text/plain", "a thread is stuck\n"};
  // Not an error while it drains or is degraded: a load balancer would keep players from their
  // seats, and a restart would lose the results that wait.
  std::string text = game.is_draining() ? "draining\n" : "";
  const Store::Health records = game.store() == nullptr ? Store::Health{} : game.store()->health();
  if (records.unsaved_results > 0 && !records.problem.empty()) {
    text += fmt::format("degraded: {} results are not saved ({})\n", records.unsaved_results,
                        records.problem);
  }
  return {status::ok, "text/plain", text.empty() ? "ok\n" : text};
}

std::string check_health(net::Address address) {
  constexpr Time timeout = std::chrono::seconds{4};
  if (address.host == "0.0.0.0") address.host = "127.0.0.1";
  if (address.host == "::") address.host = "::1";
  const std::string url = fmt::format("http://{}/healthz", to_string(address));
  HttpResponse response;
  try {
    response = http_get(address, "/healthz", timeout);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(
        fmt::format("no answer from {} ({}): is a server running, with that as its --http?", url,
                    error.what()));
  }
  if (response.status != status::ok)
    throw std::runtime_error(fmt::format("{} answered {}", url, response.status));
  return response.body.substr(0, response.body.find('\n'));
}

}  // namespace linefall::server
