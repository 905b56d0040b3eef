#include "common/net/listener.hpp"

#include "common/net/asio.hpp"
#include "common/net/socket_errors.hpp"

namespace linefall::net {
namespace {

// An error such as running out of descriptors would come straight back, and spin the thread.
constexpr Time accept_retry_delay = std::chrono::milliseconds{250};

// It lets a server start again while its former connections linger. Windows allows that anyway, and
// would take it as leave for two servers to share the port.
#ifdef _WIN32
constexpr bool reuses_address = false;
#else
constexpr bool reuses_address = true;
#endif

}  // namespace

class Listener::Acceptor : public asio::basic_socket_acceptor<asio::ip::tcp, Executor> {
 public:
  using basic_socket_acceptor::basic_socket_acceptor;
};

Listener::Listener(EventLoop& loop, const Address& address, Handlers handlers)
    : loop_(loop), handlers_(std::move(handlers)) {
  try {
    using Resolver = asio::ip::basic_resolver<asio::ip::tcp, Executor>;
    const Executor executor = loop.context().get_executor();
    const auto found =
        Resolver(executor).resolve(address.host, std::to_string(address.port), Resolver::passive);
    acceptor_ = std::make_unique<Acceptor>(executor, found.begin()->endpoint(), reuses_address);
    // Without these two, `accept` would wait for the next client if this one has gone again.
    acceptor_->non_blocking(true);
    acceptor_->set_option(Acceptor::enable_connection_aborted(true));
    const auto bound = acceptor_->local_endpoint();
    address_ = {bound.address().to_string(), bound.port()};
  } catch (const std::system_error& error) {
    throw MessageError("net.cannot_listen", "cannot listen on {}: {}", to_string(address),
                       socket_error_message(error.code()));
  }
  loop_.post([this] { wait_for_client(); });
}

Listener::~Listener() = default;

void Listener::close() {
  loop_.post([this] { acceptor_->close(); });
}

// A connection that was made ahead of its client could have a certificate from before a reload.
void Listener::wait_for_client() {
  acceptor_->async_wait(Acceptor::wait_read, [this](std::error_code /*met again by accept*/) {
    if (acceptor_->is_open()) accept();
  });
}

void Listener::accept() {
  std::shared_ptr<Connection> connection;
  try {
    connection = handlers_.make_connection();
  } catch (const std::exception& error) {
    accept_later(error.what());
    return;
  }
  asio::ip::tcp::endpoint remote_address;
  std::error_code error;
  acceptor_->accept(*connection->socket_, remote_address, error);
  if (error && error != asio::error::would_block && error != asio::error::connection_aborted) {
    accept_later(error.message());
    return;
  }
  wait_for_client();
  if (error) return;
  connection->remote_address_ = {remote_address.address().to_string(), remote_address.port()};
  handlers_.on_accepted(std::move(connection));
}

void Listener::accept_later(const std::string& cause) {
  loop_.post_at(steady_now() + accept_retry_delay, [this] { wait_for_client(); });
  handlers_.on_error(cause);
}

}  // namespace linefall::net
