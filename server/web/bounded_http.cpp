#include "server/web/bounded_http.hpp"

#include "common/net/event_loop.hpp"
#include "common/wire/limits.hpp"

namespace linefall::server {
namespace {

constexpr std::size_t http_threads = 4;

// A socket that fails once its request or its answer is over a limit, or the server has stopped.
class BoundedStream : public httplib::Stream {
 public:
  BoundedStream(socket_t socket, const httplib::Server& server)
      : socket_(socket), server_(server), opened_(net::steady_now()) {}

  bool is_readable() const override { return unread_ > 0 && is_within(http_request_timeout); }
  bool is_writable() const override { return is_within(http_answer_timeout); }

  ssize_t read(char* bytes, std::size_t size) override {
    if (!is_readable()) return -1;
    const ssize_t count = recv(socket_, bytes, std::min(size, unread_), 0);
    if (count > 0) unread_ -= count;
    return count;
  }

  ssize_t write(const char* bytes, std::size_t size) override {
    return is_writable() ? send(socket_, bytes, size, MSG_NOSIGNAL) : -1;
  }

  // No route asks who is calling.
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  socket_t socket() const override { return socket_; }

 private:
  bool is_within(Time limit) const {
    return server_.is_running() && net::steady_now() < opened_ + limit;
  }

  socket_t socket_;
  const httplib::Server& server_;
  Time opened_;
  std::size_t unread_ = max_http_request_bytes;
};

}  // namespace

BoundedHttp::BoundedHttp() : workers_(http_threads) {
  // This thread only passes sockets on or closes them, so nothing gathers before it.
  new_task_queue = [] { return new httplib::ThreadPool(1); };
  // httplib sets these on each socket, so they bound one `recv` or `send`.
  set_read_timeout(http_request_timeout);
  set_write_timeout(http_request_timeout);
  // Refused before the body is read, since a compressed one could be of any size.
  set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
    if (request.method == "GET" || request.method == "HEAD") return HandlerResponse::Unhandled;
    response.status = 405;
    response.set_header("Allow", "GET, HEAD");
    return HandlerResponse::Handled;
  });
}

template <typename Stream>
void BoundedHttp::answer_one_request(Stream& stream) {
  // Many ranges would multiply an answer.
  const auto prepare = [](httplib::Request& request) { request.ranges.clear(); };
  bool is_closed = false;
  // Later versions of cpp-httplib take the two ends' addresses as well.
  if constexpr (requires { this->process_request(stream, true, is_closed, prepare); }) {
    process_request(stream, true, is_closed, prepare);
  } else {
    process_request(stream, "", 0, "", 0, true, is_closed, prepare);
  }
}

bool BoundedHttp::process_and_close_socket(socket_t socket) {
  if (connections_ >= max_http_connections) {
    close(socket);
    return false;
  }
  ++connections_;
  workers_.enqueue([this, socket] {
    BoundedStream stream(socket, *this);
    answer_one_request(stream);
    close(socket);
    --connections_;
  });
  return true;
}

}  // namespace linefall::server
