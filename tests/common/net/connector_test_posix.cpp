#include "common/net/connector.hpp"

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <unistd.h>

#include <future>

#include "tests/support/wait.hpp"

namespace linefall::net {
namespace {

class Connectors : public testing::Test {
 protected:
  ~Connectors() override {
    loop_.stop();
    for (const int descriptor : sockets_) close(descriptor);
  }

  // All listeners share one port.
  int listen_on(const char* number) {
    const int listener = sockets_.emplace_back(socket(AF_INET, SOCK_STREAM, 0));
    inet_pton(AF_INET, number, &address_.sin_addr);
    socklen_t size = sizeof address_;
    EXPECT_EQ(bind(listener, address(), size), 0);
    EXPECT_EQ(listen(listener, 0), 0);
    getsockname(listener, address(), &size);
    return listener;
  }

  // Linux drops what comes for a listener whose backlog is full.
  void silence(const char* number) {
    const int listener = listen_on(number);
    const int filler = sockets_.emplace_back(socket(AF_INET, SOCK_STREAM, 0));
    EXPECT_EQ(connect(filler, address(), sizeof address_), 0);
    EXPECT_TRUE(test::eventually([&] { return has_client(listener); }));
  }

  static bool has_client(int listener) {
    pollfd waiting{.fd = listener, .events = POLLIN};
    return poll(&waiting, 1, 0) == 1;
  }

  std::error_code connect_to(const std::vector<std::string>& numbers) {
    connector_ = std::make_shared<Connector>(
        loop_, numbers, ntohs(address_.sin_port),
        [this](std::error_code error, TcpSocket* /*socket*/) { outcome_.set_value(error); });
    auto outcome = outcome_.get_future();
    loop_.post([this] { connector_->start(); });
    return outcome.wait_for(test::patience) == std::future_status::ready
               ? outcome.get()
               : std::make_error_code(std::errc::timed_out);
  }

 private:
  sockaddr* address() { return reinterpret_cast<sockaddr*>(&address_); }

  sockaddr_in address_{.sin_family = AF_INET};
  std::vector<int> sockets_;
  std::promise<std::error_code> outcome_;
  EventLoop loop_{[](const std::exception& error) { FAIL() << error.what(); }};
  std::shared_ptr<Connector> connector_;
};

TEST_F(Connectors, GoPastSilentAndRefusingAddresses) {
  silence("127.0.0.2");
  silence("127.0.0.4");
  const int listener = listen_on("127.0.0.5");
  EXPECT_EQ(connect_to({"127.0.0.2", "127.0.0.3", "127.0.0.4", "127.0.0.5"}), std::error_code{});
  EXPECT_TRUE(test::eventually([&] { return has_client(listener); }));
}

TEST_F(Connectors, FailOnceEveryAddressHasRefused) {
  listen_on("127.0.0.2");
  EXPECT_EQ(connect_to({"127.0.0.3", "127.0.0.4"}).value(), ECONNREFUSED);
}

}  // namespace
}  // namespace linefall::net
