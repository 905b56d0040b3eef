#include "server/http/http_server.hpp"

#include <utility>

#include "server/http/http_connection.hpp"

namespace linefall::server {

HttpServer::HttpServer(HttpOptions options, RequestHandler handler)
    : options_(std::move(options)), handler_(std::move(handler)) {}

void HttpServer::accept(std::shared_ptr<net::Connection> connection) {
  net::EventLoop& loop = connection->loop();
  loop.post([self = shared_from_this(), connection = std::move(connection)] {
    if (const ConnectionPtr added = self->add(connection, true)) added->accept();
  });
}

bool HttpServer::take_over(const std::shared_ptr<net::Connection>& connection,
                           const net::Peer& peer) {
  const ConnectionPtr added = add(connection, false);
  if (added) added->take_over(peer);
  return added != nullptr;
}

void HttpServer::stop(Time limit) {
  std::unique_lock lock(mutex_);
  is_stopped_ = true;
  for (const ConnectionPtr& connection : connections_) connection->abort_soon();
  released_.wait_for(lock, limit, [this] { return connections_.empty(); });
}

int HttpServer::connection_count() {
  const std::scoped_lock lock(mutex_);
  return pool_.size();
}

HttpServer::ConnectionPtr HttpServer::add(const std::shared_ptr<net::Connection>& connection,
                                          bool is_on_operator_port) {
  const std::string& number = connection->remote_address().host;
  net::Origin origin = net::origin_of(number).value();
  origin.is_trusted_proxy = options_.trusted_proxies.contains(number);
  const std::scoped_lock lock(mutex_);
  if (is_stopped_) return nullptr;
  auto added =
      std::make_shared<HttpConnection>(shared_from_this(), connection, is_on_operator_port);
  connections_.insert(added);
  if (const auto evicted = pool_.add(added, origin, options_.max_connections))
    (*evicted)->abort_soon();
  return added;
}

void HttpServer::handle(const ConnectionPtr& from, const HttpRequest& request,
                        const Respond& respond) {
  const Time now = net::steady_now();
  std::unique_lock lock(mutex_);
  pool_.mark_active(from);
  const bool is_allowed =
      request.client.is_exempt() || requests_.of(request.client.name, now).take(now);
  lock.unlock();
  if (is_allowed) {
    handler_(request, respond);
    return;
  }
  HttpResponse refusal = text_response(status::too_many_requests,
                                       "Too many requests come from your address: wait a moment.");
  refusal.headers["Retry-After"] = "1";
  respond(std::move(refusal));
}

void HttpServer::mark_active(const ConnectionPtr& connection) {
  const std::scoped_lock lock(mutex_);
  pool_.mark_active(connection);
}

bool HttpServer::reserve_memory(const net::Origin& client, std::size_t bytes) {
  const std::scoped_lock lock(mutex_);
  const auto own = unsent_bytes_by_address_.find(client.name);
  const bool is_over_share =
      !client.is_exempt() && own != unsent_bytes_by_address_.end() &&
      own->second + bytes > max_unsent_response_bytes / response_memory_shares;
  if (is_over_share || unsent_bytes_ + bytes > max_unsent_response_bytes) return false;
  unsent_bytes_ += bytes;
  unsent_bytes_by_address_[client.name] += bytes;
  return true;
}

void HttpServer::release_memory(const net::Origin& client, std::size_t bytes) {
  const std::scoped_lock lock(mutex_);
  unsent_bytes_ -= bytes;
  std::size_t& own = unsent_bytes_by_address_.at(client.name);
  own -= bytes;
  if (own == 0) unsent_bytes_by_address_.erase(client.name);
}

void HttpServer::release(const ConnectionPtr& connection) {
  const std::scoped_lock lock(mutex_);
  pool_.remove(connection);
  connections_.erase(connection);
  released_.notify_all();
}

}  // namespace linefall::server
