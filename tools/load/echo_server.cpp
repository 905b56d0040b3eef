#include "tools/load/echo_server.hpp"

#include <asio/read.hpp>
#include <asio/ssl/stream.hpp>
#include <asio/write.hpp>
#include <vector>

#include "common/net/asio.hpp"

namespace linefall::load {
namespace {

class Echo : public std::enable_shared_from_this<Echo> {
 public:
  Echo(net::EventLoop& loop, const net::TlsContext& tls, std::size_t message_bytes)
      : stream_(loop.context().get_executor(), tls.new_session()), message_(message_bytes) {}

  net::TcpSocket& socket() { return stream_.next_layer(); }

  void start() {
    socket().set_option(asio::ip::tcp::no_delay(true));
    stream_.async_handshake(asio::ssl::stream_base::server,
                            [self = shared_from_this()](std::error_code error) {
                              if (!error) self->read();
                            });
  }

 private:
  void read() {
    asio::async_read(stream_, asio::buffer(message_),
                     [self = shared_from_this()](std::error_code error, std::size_t) {
                       if (!error) self->write();
                     });
  }

  void write() {
    asio::async_write(stream_, asio::buffer(message_),
                      [self = shared_from_this()](std::error_code error, std::size_t) {
                        if (!error) self->read();
                      });
  }

  asio::ssl::stream<net::TcpSocket> stream_;
  std::vector<char> message_;
};

}  // namespace

class EchoServer::Acceptor : public asio::basic_socket_acceptor<asio::ip::tcp, net::Executor> {
 public:
  using basic_socket_acceptor::basic_socket_acceptor;
};

EchoServer::EchoServer(int threads, std::size_t message_bytes) : message_bytes_(message_bytes) {
  for (int made = 0; made < threads; ++made) {
    loops_.emplace_back([](const std::exception&) { std::terminate(); });
  }
  acceptor_ =
      std::make_unique<Acceptor>(loops_.front().context().get_executor(),
                                 asio::ip::tcp::endpoint(asio::ip::address_v4::loopback(), 0));
  loops_.front().post([this] { accept(); });
}

EchoServer::~EchoServer() {
  for (net::EventLoop& loop : loops_) loop.stop();
  acceptor_.reset();
  // The first may hold a socket of another's, so all go before any loop does.
  for (net::EventLoop& loop : loops_) loop.drop_tasks();
}

net::Address EchoServer::address() const {
  const auto bound = acceptor_->local_endpoint();
  return {bound.address().to_string(), bound.port()};
}

void EchoServer::accept() {
  net::EventLoop& loop = loops_[accepted_++ % loops_.size()];
  const auto echo = std::make_shared<Echo>(loop, tls_, message_bytes_);
  acceptor_->async_accept(echo->socket(), [this, &loop, echo](std::error_code error) {
    if (error) throw std::system_error(error, "the floor cannot accept a client");
    loop.post([echo] { echo->start(); });
    accept();
  });
}

}  // namespace linefall::load
