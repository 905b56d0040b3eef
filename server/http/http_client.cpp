#include "server/http/http_client.hpp"

#include <fmt/core.h>

#include <future>

#include "common/net/connection.hpp"
#include "server/http/http_syntax.hpp"

namespace linefall::server {
namespace {

class ResponseCollector : public net::Connection::Observer {
 public:
  std::future<HttpResponse> response() { return promise_.get_future(); }

  void fail(const std::string& cause) {
    if (!std::exchange(is_done_, true))
      promise_.set_exception(std::make_exception_ptr(std::runtime_error(cause)));
  }

 private:
  void on_open(const net::Peer& /*peer*/) override {}
  void on_closed(const Message& reason) override { fail(reason.text); }

  void on_bytes(std::string_view bytes) override {
    if (is_done_) return;
    stream_ += bytes;
    if (auto response = read_response(stream_)) {
      is_done_ = true;
      promise_.set_value(std::move(*response));
    }
  }

  std::promise<HttpResponse> promise_;
  std::string stream_;
  bool is_done_ = false;
};

}  // namespace

HttpResponse http_exchange(const net::Address& server, const std::string& request, Time timeout,
                           const std::optional<net::TlsContext>& tls) {
  ResponseCollector collector;
  std::future<HttpResponse> response = collector.response();
  net::EventLoop loop([&](const std::exception& error) { collector.fail(error.what()); });
  const auto connection =
      std::make_shared<net::Connection>(loop, tls, net::Timeouts{timeout, timeout});
  loop.post([&] {
    const Frame frame{std::make_shared<const std::string>(request)};
    connection->connect(server, collector);
    connection->send({&frame, 1});
  });
  response.wait();
  loop.stop();
  return response.get();
}

HttpResponse http_get(const net::Address& server, const std::string& target, Time timeout) {
  const std::string request =
      fmt::format("GET {} HTTP/1.1\r\nHost: {}\r\n\r\n", target, to_string(server));
  return http_exchange(server, request, timeout);
}

}  // namespace linefall::server
