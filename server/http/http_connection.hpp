// One HTTP connection: it reads a request, sends the response, and only then reads the next. Call
// it only on its loop.
#pragma once

#include <memory>
#include <optional>

#include "common/net/connection.hpp"
#include "server/http/http_syntax.hpp"

namespace linefall::server {

class HttpServer;

class HttpConnection final : public std::enable_shared_from_this<HttpConnection>,
                             private net::Connection::Observer {
 public:
  HttpConnection(std::shared_ptr<HttpServer> server, std::shared_ptr<net::Connection> connection,
                 bool is_on_operator_port);

  void accept();
  void take_over(const net::Peer& peer);
  // Any thread may call it.
  void abort_soon();

 private:
  void on_open(const net::Peer& peer) override;
  void on_bytes(std::string_view bytes) override;
  void on_drained() override { send_body(); }
  void on_closed(const Message& reason) override;

  void await_request();
  void check_deadline();
  void read_request();
  void respond(HttpResponse response);
  void upgrade(const HttpResponse& response);
  void send_body();
  void read_streamed_part();
  void take_streamed_part(std::string part);
  void send(std::string bytes);
  void forget_response();
  // Runs `task` on the loop, unless the connection has closed or become a WebSocket by then.
  std::function<void()> if_still_open(std::function<void(HttpConnection&)> task);

  std::shared_ptr<HttpServer> server_;
  net::EventLoop& loop_;
  std::shared_ptr<net::Connection> connection_;  // Null once it has closed or been handed over.
  bool is_on_operator_port_;
  bool is_encrypted_ = false;
  RequestReader reader_;
  std::optional<Time> request_deadline_;  // Only while a request is awaited.
  bool has_timer_ = false;
  net::Origin client_;  // Of the latest request, like the next two.
  bool is_head_ = false;
  bool keeps_alive_ = false;
  std::optional<HttpResponse> response_;  // While it is being sent.
  std::string_view unsent_body_;
  std::uint64_t unread_streamed_bytes_ = 0;
  bool awaits_streamed_part_ = false;
  std::size_t reserved_bytes_ = 0;
};

}  // namespace linefall::server
