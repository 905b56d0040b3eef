#include "common/net/listener.hpp"

#include "common/net/asio.hpp"

namespace linefall::net {
namespace {

// An error such as running out of descriptors would come straight back, and spin the thread.
constexpr Time accept_retry_delay = std::chrono::milliseconds{250};

}  // namespace

class Listener::Acceptor : public asio::basic_socket_acceptor<asio::ip::tcp, Executor> {
 public:
  using basic_socket_acceptor::basic_socket_acceptor;

  asio::ip::tcp::endpoint caller;  // Filled in by each accept.
};

Listener::Listener(EventLoop& loop, const Address& address, Handlers handlers)
    : loop_(loop), handlers_(std::move(handlers)) {
  try {
    using Resolver = asio::ip::basic_resolver<asio::ip::tcp, Executor>;
    const Executor executor = loop.context().get_executor();
    const auto found =
        Resolver(executor).resolve(address.host, std::to_string(address.port), Resolver::passive);
    acceptor_ = std::make_unique<Acceptor>(executor, found.begin()->endpoint());
    const auto bound = acceptor_->local_endpoint();
    address_ = {bound.address().to_string(), bound.port()};
  } catch (const std::system_error& error) {
    throw std::runtime_error("cannot listen on " + to_string(address) + ": " +
                             error.code().message());
  }
  loop_.post([this] { accept(); });
}

Listener::~Listener() = default;

void Listener::close() {
  loop_.post([this] { acceptor_->close(); });
}

void Listener::accept() {
  std::shared_ptr<Connection> connection;
  try {
    connection = handlers_.make_connection();
  } catch (const std::exception& error) {
    accept_later(error.what());
    return;
  }
  acceptor_->async_accept(*connection->socket_, acceptor_->caller,
                          [this, connection](std::error_code error) {
                            if (!acceptor_->is_open()) return;
                            if (error) {
                              accept_later(error.message());
                            } else {
                              const auto& caller = acceptor_->caller;
                              connection->caller_ = {caller.address().to_string(), caller.port()};
                              accept();
                              handlers_.on_accepted(connection);
                            }
                          });
}

void Listener::accept_later(const std::string& cause) {
  loop_.post_at(steady_now() + accept_retry_delay, [this] { accept(); });
  handlers_.on_error(cause);
}

}  // namespace linefall::net
