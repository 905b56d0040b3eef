#include "server/http/http_connection.hpp"

#include <algorithm>
#include <utility>

#include "server/http/forwarding.hpp"
#include "server/http/http_server.hpp"
#include "server/http/websocket.hpp"

namespace linefall::server {
namespace {

// A body goes out in parts, so that matches on the same loop never wait long for one.
constexpr std::size_t body_part_bytes = std::size_t{32} * 1024;

}  // namespace

HttpConnection::HttpConnection(std::shared_ptr<HttpServer> server,
                               std::shared_ptr<net::Connection> connection,
                               bool is_on_operator_port)
    : server_(std::move(server)),
      loop_(connection->loop()),
      connection_(std::move(connection)),
      is_on_operator_port_(is_on_operator_port) {}

void HttpConnection::accept() {
  const std::string& number = connection_->remote_address().host;
  connection_->accept(*this, server_->options_.trusted_proxies.contains(number));
}

void HttpConnection::take_over(const net::Peer& peer) {
  connection_->hand_over(*this);
  on_open(peer);
}

void HttpConnection::abort_soon() {
  loop_.post(if_still_open(
      [](HttpConnection& self) { self.connection_->abort(Message("closed from this end")); }));
}

void HttpConnection::on_open(const net::Peer& peer) {
  is_encrypted_ = peer.is_encrypted;
  await_request();
}

void HttpConnection::on_bytes(std::string_view bytes) {
  reader_.append(bytes);
  if (request_deadline_) read_request();
  if (reader_.unread().size() > 4 * max_http_request_bytes)
    connection_->abort(Message("too much was sent ahead"));
}

void HttpConnection::on_closed(const Message& /*reason*/) {
  const auto self = shared_from_this();
  forget_response();
  connection_.reset();
  server_->release(self);
}

void HttpConnection::await_request() {
  request_deadline_ = net::steady_now() + server_->options_.request_timeout;
  if (!has_timer_) check_deadline();
  read_request();
}

// One timer serves all of a connection's requests.
void HttpConnection::check_deadline() {
  has_timer_ = request_deadline_.has_value();
  if (!has_timer_) return;
  if (net::steady_now() >= *request_deadline_) {
    connection_->close();
    return;
  }
  loop_.post_at(*request_deadline_,
                if_still_open([](HttpConnection& self) { self.check_deadline(); }));
}

void HttpConnection::read_request() {
  std::optional<HttpRequest> request;
  try {
    request = reader_.next();
  } catch (const HttpError& error) {
    request_deadline_.reset();
    is_head_ = false;
    keeps_alive_ = false;
    respond(text_response(error.status(), error.what()));
    return;
  }
  if (!request) return;
  request_deadline_.reset();
  is_head_ = request->method == "HEAD";
  keeps_alive_ = request->keeps_alive;
  request->is_encrypted = is_encrypted_;
  request->is_on_operator_port = is_on_operator_port_;
  identify_client(*request, connection_->remote_address().host, server_->options_.trusted_proxies);
  client_ = request->client;
  server_->handle(shared_from_this(), *request,
                  [&loop = loop_, weak = weak_from_this()](HttpResponse response) {
                    loop.post([weak, response = std::move(response)]() mutable {
                      const auto self = weak.lock();
                      if (self && self->connection_) self->respond(std::move(response));
                    });
                  });
}

void HttpConnection::respond(HttpResponse response) {
  if (!connection_->is_open()) return;
  if (response.upgrade) {
    upgrade(response);
    return;
  }
  const std::size_t memory =
      response.streamed_body.size > 0 ? streamed_part_bytes : response.body.size();
  if (memory > body_part_bytes) {
    if (server_->reserve_memory(client_, memory)) {
      reserved_bytes_ = memory;
    } else {
      response = text_response(status::unavailable, "Too many downloads are under way.");
    }
  }
  response_ = std::move(response);
  unsent_body_ = is_head_ ? std::string_view() : response_->content();
  unread_streamed_bytes_ = is_head_ ? 0 : response_->streamed_body.size;
  const std::string_view first_part = unsent_body_.substr(0, body_part_bytes);
  unsent_body_.remove_prefix(first_part.size());
  send(response_head(*response_, keeps_alive_).append(first_part));
}

void HttpConnection::upgrade(const HttpResponse& response) {
  const auto self = shared_from_this();
  const auto connection = connection_;
  send(response_head(response, true));
  if (!connection->is_open()) return;
  connection->add_layer(make_websocket_layer(net::TlsTunnel::Side::server));
  if (!response.upgrade(connection)) {
    connection->close();
    return;
  }
  connection_.reset();
  server_->release(self);
  connection->deliver(reader_.unread());
}

void HttpConnection::send_body() {
  if (!response_ || !connection_->is_open() || connection_->unsent_bytes() > 0) return;
  if (awaits_streamed_part_) return;
  if (!unsent_body_.empty()) {
    server_->mark_active(shared_from_this());
    const std::string_view part = unsent_body_.substr(0, body_part_bytes);
    unsent_body_.remove_prefix(part.size());
    send(std::string(part));
    return;
  }
  if (unread_streamed_bytes_ > 0) {
    read_streamed_part();
    return;
  }
  forget_response();
  if (keeps_alive_) {
    await_request();
  } else {
    connection_->close();
  }
}

void HttpConnection::read_streamed_part() {
  const StreamedBody& body = response_->streamed_body;
  awaits_streamed_part_ = true;
  body.read(body.size - unread_streamed_bytes_,
            std::min<std::uint64_t>(unread_streamed_bytes_, streamed_part_bytes),
            [&loop = loop_, weak = weak_from_this()](std::string part) {
              loop.post([weak, part = std::move(part)]() mutable {
                const auto self = weak.lock();
                if (self && self->connection_) self->take_streamed_part(std::move(part));
              });
            });
}

void HttpConnection::take_streamed_part(std::string part) {
  awaits_streamed_part_ = false;
  if (part.empty()) {
    // The client then has less than Content-Length, and knows that the download failed.
    connection_->abort(Message("closed from this end"));
    return;
  }
  unread_streamed_bytes_ -= part.size();
  response_->body = std::move(part);
  unsent_body_ = response_->body;
  send_body();
}

void HttpConnection::send(std::string bytes) {
  const Frame frame{std::make_shared<const std::string>(std::move(bytes))};
  connection_->restart_idle_timeout();
  connection_->send({&frame, 1});
  if (connection_->unsent_bytes() == 0)
    loop_.post(if_still_open([](HttpConnection& self) { self.send_body(); }));
}

void HttpConnection::forget_response() {
  if (reserved_bytes_ > 0) server_->release_memory(client_, std::exchange(reserved_bytes_, 0));
  unsent_body_ = {};
  response_.reset();
}

std::function<void()> HttpConnection::if_still_open(std::function<void(HttpConnection&)> task) {
  return [weak = weak_from_this(), task = std::move(task)] {
    const auto self = weak.lock();
    if (self && self->connection_) task(*self);
  };
}

}  // namespace linefall::server
