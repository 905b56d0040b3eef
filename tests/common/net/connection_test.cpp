#include "common/net/connection.hpp"

#include <gmock/gmock.h>

#include <future>
#include <mutex>

#include "common/net/listener.hpp"
#include "tests/support/delaying_proxy.hpp"
#include "tests/support/wait.hpp"

namespace linefall::net {
namespace {

using testing::HasSubstr;

constexpr Timeouts no_hurry{test::patience, test::patience};
constexpr Time moment = std::chrono::milliseconds{100};

struct Observed {
  std::optional<Peer> peer;
  std::string bytes;
  bool fell_behind = false;
  std::optional<std::string> reason;
};

// One end of a connection, on a loop of its own.
class End : public Connection::Observer {
 public:
  // Waits until that has been reported.
  template <typename Report>
  Observed after(Report Observed::* report) {
    Observed copy;
    EXPECT_TRUE(test::eventually([&] {
      const std::scoped_lock lock(mutex_);
      copy = observed_;
      return static_cast<bool>(copy.*report);
    }));
    return copy;
  }

  void send(const std::string& bytes, Frame::Kind kind = Frame::Kind::essential) const {
    connection->send(std::array{Frame{std::make_shared<const std::string>(bytes), kind}});
  }

  EventLoop loop{[](const std::exception& error) { FAIL() << error.what(); }};
  std::shared_ptr<Connection> connection;

 private:
  void on_open(const Peer& peer) override { note(observed_.peer, peer); }
  void on_bytes(std::string_view bytes) override {
    const std::scoped_lock lock(mutex_);
    observed_.bytes += bytes;
  }
  void on_fell_behind() override { note(observed_.fell_behind, true); }
  void on_closed(const Message& reason) override { note(observed_.reason, reason.text); }

  void note(auto& field, const auto& value) {
    const std::scoped_lock lock(mutex_);
    field = value;
  }

  std::mutex mutex_;
  Observed observed_;
};

class Connections : public testing::Test {
 protected:
  ~Connections() override {
    server.loop.stop();
    client.loop.stop();
  }

  // Unless it `answers`, the server accepts the TCP connection and then says nothing.
  void listen(Timeouts timeouts = no_hurry, bool answers = true) {
    const auto make = [this, timeouts] {
      return std::make_shared<Connection>(server.loop, TlsContext::for_server(server_key),
                                          timeouts);
    };
    const auto take = [this, answers](std::shared_ptr<Connection> connection) {
      server.connection = std::move(connection);
      if (answers) server.connection->accept(server);
    };
    listener.emplace(server.loop, Address{"127.0.0.1", 0},
                     Listener::Handlers{make, take, [](const auto& cause) { FAIL() << cause; }});
  }

  void connect(const std::optional<Credentials>& key = {}, Timeouts timeouts = no_hurry) {
    client.connection =
        std::make_shared<Connection>(client.loop, TlsContext::for_client(key), timeouts);
    client.loop.post([this] { client.connection->connect(listener->address(), client); });
  }

  void open() {
    listen();
    connect();
    server.after(&Observed::peer);
  }

  Credentials server_key = Credentials::generate();
  End server;
  End client;
  std::optional<Listener> listener;
};

TEST_F(Connections, ShowEachEndTheOthersKey) {
  const Credentials client_key = Credentials::generate();
  listen();
  connect(client_key);
  EXPECT_EQ(server.after(&Observed::peer).peer->fingerprint, client_key.fingerprint());
  EXPECT_EQ(client.after(&Observed::peer).peer->fingerprint, server_key.fingerprint());
  EXPECT_FALSE(client.after(&Observed::peer).peer->is_certified);
}

TEST_F(Connections, NeedNoClientKey) {
  open();
  EXPECT_EQ(server.after(&Observed::peer).peer->fingerprint, "");
}

TEST_F(Connections, DeliverAllThatWasQueuedBeforeAClose) {
  open();
  const std::string large(100'000, 'x');
  client.loop.post([&] { client.send(large); });  // Unread bytes must not reset the connection.
  server.loop.post([&] {
    server.send(large);
    server.send("goodbye");
    server.connection->close();
    server.send("too late");
  });
  const Observed observed = client.after(&Observed::reason);
  EXPECT_EQ(observed.bytes, large + "goodbye");
  EXPECT_EQ(server.after(&Observed::reason).reason, "closed from this end");
}

TEST_F(Connections, ReportAReaderThatFallsBehindOnItsFeed) {
  open();
  server.loop.post([&] {
    server.send("in flight");
    server.send(std::string(max_feed_backlog_bytes + 1, 'x'), Frame::Kind::feed);
    server.send(", keyframe", Frame::Kind::refresh);
  });
  EXPECT_FALSE(server.after(&Observed::fell_behind).reason);
  server.loop.post([&] { server.connection->close(); });
  EXPECT_EQ(client.after(&Observed::reason).bytes, "in flight, keyframe");
}

TEST_F(Connections, DropAReaderWhoseQueueOverflows) {
  open();
  server.loop.post([&] { server.send(std::string(max_send_queue_bytes + 1, 'x')); });
  EXPECT_THAT(*server.after(&Observed::reason).reason, HasSubstr("does not keep up"));
}

TEST_F(Connections, GiveUpOnAHandshakeThatStalls) {
  listen(no_hurry, false);
  connect({}, {.handshake = moment});
  EXPECT_EQ(client.after(&Observed::reason).reason, "no answer within 0.1 s");
}

TEST_F(Connections, GiveUpOnASilentPeer) {
  listen({.handshake = test::patience, .silence = moment});
  connect();
  EXPECT_EQ(server.after(&Observed::reason).reason, "nothing was heard for 0.1 s");
  EXPECT_EQ(client.after(&Observed::reason).reason, "the other end closed the connection");
}

TEST_F(Connections, EndWithCloseNotifyFromTheServer) {
  open();
  server.loop.post([&] { server.connection->close(); });
  EXPECT_EQ(client.after(&Observed::reason).reason, "the other end closed the connection");
}

TEST_F(Connections, EndWithCloseNotifyFromTheClient) {
  open();
  client.loop.post([&] { client.connection->close(); });
  EXPECT_EQ(server.after(&Observed::reason).reason, "the other end closed the connection");
  EXPECT_EQ(client.after(&Observed::reason).reason, "closed from this end");
}

TEST_F(Connections, TellACutFromACleanClose) {
  listen();
  test::DelayingProxy proxy(to_string(listener->address()));
  client.connection =
      std::make_shared<Connection>(client.loop, TlsContext::for_client({}), no_hurry);
  client.loop.post([&] { client.connection->connect(parse_address(proxy.address(), 0), client); });
  server.after(&Observed::peer);
  proxy.reset();
  EXPECT_NE(client.after(&Observed::reason).reason, "the other end closed the connection");
}

TEST_F(Connections, CannotShareAPort) {
  listen();
  EXPECT_THAT([&] { const Listener second(server.loop, listener->address(), {}); },
              testing::ThrowsMessage<std::runtime_error>(
                  HasSubstr("cannot listen on " + to_string(listener->address()))));
}

}  // namespace
}  // namespace linefall::net
