// The game's protocol over WebSocket, and behind a proxy.

#include "tests/server/http/web_fixture.hpp"
#include "tests/support/wait.hpp"

namespace linefall::server {
namespace {

std::string hello_bytes() {
  v1::ClientMessage message;
  message.mutable_hello()->set_max_protocol_version(1);
  message.mutable_hello()->set_name("ann");
  return *frame_of(message).bytes;
}

std::string upgrade_request(std::string_view headers = {}, std::string_view target = "/ws") {
  return request_for(target, fmt::format("Connection: keep-alive, Upgrade\r\nUpgrade: WebSocket\r\n"
                                         "Sec-WebSocket-Version: 13\r\n"
                                         "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n{}",
                                         headers));
}

// The first byte of a final frame.
constexpr char text_frame = '\x81';
constexpr char binary_frame = '\x82';
constexpr char close_frame = '\x88';
constexpr char ping_frame = '\x89';
constexpr char pong_frame = '\x8a';

// For up to 125 bytes.
std::string masked(char first, std::string payload) {
  const std::string mask = "mask";
  for (std::size_t at = 0; at < payload.size(); ++at) payload[at] ^= mask[at % mask.size()];
  return std::string{first, static_cast<char>(0x80 | payload.size())} + mask + payload;
}

std::pair<char, std::string> next_frame(test::ByteStream& stream) {
  const std::string head = stream.read(2);
  std::size_t size = static_cast<unsigned char>(head[1]);
  if (size == 126) {
    size = 0;
    for (const char byte : stream.read(2)) size = size << 8 | static_cast<unsigned char>(byte);
  }
  return {head[0], stream.read(size)};
}

v1::ServerMessage first_message_in(const std::function<std::string()>& read) {
  FrameReader reader(max_server_frame_bytes);
  std::optional<std::string_view> payload;
  for (; !payload; payload = reader.next()) reader.append(read());
  v1::ServerMessage message;
  parse_payload(*payload, message);
  return message;
}

v1::ServerMessage answer_to_hello(test::ByteStream& stream, std::string_view headers = {}) {
  stream.write(upgrade_request(headers) + masked(binary_frame, hello_bytes()));
  EXPECT_EQ(next_response(stream).status, 101);
  return first_message_in([&] { return next_frame(stream).second; });
}

v1::ServerMessage answer_through_proxy(test::ByteStream& stream, std::string_view number) {
  stream.write(fmt::format("PROXY TCP4 {} 127.0.0.1 4000 7450\r\n", number));
  stream.start_tls();
  stream.write(hello_bytes());
  return first_message_in([&] { return stream.read(1); });
}

TEST(WebSocket, CarriesFramesHoweverItsMessagesAreCut) {
  RunningWeb site(without_timeouts({}));
  for (const auto& stream : {site.https(), site.http()}) {
    stream->write(upgrade_request());
    EXPECT_EQ(next_response(*stream).headers["sec-websocket-accept"],
              "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
    const std::string hello = hello_bytes();
    // One message in two fragments with a ping between them, and then another.
    const std::string bytes = masked('\x02', hello.substr(0, 2)) + masked(ping_frame, "hi") +
                              masked('\x80', hello.substr(2, 2)) +
                              masked(binary_frame, hello.substr(4));
    for (const char byte : bytes) stream->write({&byte, 1});
    EXPECT_EQ(next_frame(*stream), std::pair(pong_frame, std::string("hi")));
    EXPECT_EQ(first_message_in([&] { return next_frame(*stream).second; }).welcome().name(), "ann");
    stream->write(masked(close_frame, "\3\xe8"));
    EXPECT_EQ(next_frame(*stream).first, close_frame);
    EXPECT_TRUE(stream->gets_closed());
  }
  EXPECT_TRUE(test::eventually([&] { return site.game.connection_count() == 0; }));
}

TEST(WebSocket, IsClosedWithACodeForTextOrAnUnmaskedFrame) {
  const RunningWeb site(without_timeouts({}));
  for (const auto& [bytes, code] : {std::pair{masked(text_frame, "hello"), "\3\xeb"},
                                    {std::string{binary_frame, 1, 'x'}, "\3\xea"}}) {
    const auto stream = site.https();
    stream->write(upgrade_request() + bytes);
    next_response(*stream);
    EXPECT_EQ(next_frame(*stream), std::pair(close_frame, std::string(code)));
  }
}

TEST(WebSocket, IsClosedForAFloodOfPings) {
  const RunningWeb site(without_timeouts({}));
  const auto stream = site.https();
  std::string flood = upgrade_request();
  for (int made = 0; made < 4 * max_message_burst; ++made) flood += masked(ping_frame, "");
  stream->write(flood);
  EXPECT_TRUE(stream->gets_closed());
}

TEST(WebSocket, IsOnlyForTheServersOwnPages) {
  const RunningWeb site(without_timeouts({.policy = {.public_url = "https://public.test"}}));
  const auto status_for = [&](std::string_view origin) {
    return site.answer_to(upgrade_request(fmt::format("Origin: {}\r\n", origin))).status;
  };
  EXPECT_EQ(status_for("https://Game.test:7450"), 101);
  EXPECT_EQ(status_for("https://public.test"), 101);
  for (const char* origin : {"https://other.test", "https://game.test", "http://game.test:7450",
                             "https://game.test:7450.other.test", "null", ""}) {
    EXPECT_EQ(status_for(origin), 403) << origin;
  }
  EXPECT_EQ(site.get("/ws").status, 426);
}

TEST(WebSocket, NeedsThePasswordOnceAndOutlastsTheWebServer) {
  const Metrics metrics;
  std::optional<Server> game(std::in_place, without_timeouts({.policy = {.password = "sesame"}}));
  std::optional<WebServer> web(std::in_place, *game, metrics, net::Address{"127.0.0.1", 0});
  test::ByteStream stream(web->address().port);
  EXPECT_TRUE(answer_to_hello(stream, "Authorization: Bearer sesame\r\n").has_welcome());
  web.reset();
  game.reset();
  EXPECT_EQ(first_message_in([&] { return next_frame(stream).second; }).error().code(),
            v1::ERROR_CODE_STOPPING);
  EXPECT_EQ(next_frame(stream).first, close_frame);
}

TEST(WebSocket, IsClosedWithoutAHelloAlthoughItWasSentAChallenge) {
  ServerOptions options = without_timeouts({});
  options.connections.hello_timeout = std::chrono::milliseconds{50};
  const RunningWeb site(options);
  const auto stream = site.https();
  v1::ClientMessage request;
  request.mutable_get_challenge();
  stream->write(upgrade_request() + masked(binary_frame, *frame_of(request).bytes));
  next_response(*stream);
  EXPECT_TRUE(stream->gets_closed());
}

TEST(BehindAProxy, BansAndLimitsSeeTheRealAddressOnBothTransports) {
  RunningWeb site(without_timeouts(behind_proxy({.connections = {.limits = {.per_address = 1}}})));
  site.game.context().access_control.ban({{"192.0.2.9", {}}});
  test::ByteStream banned(site.game.address().port);
  EXPECT_EQ(answer_through_proxy(banned, "192.0.2.9").error().code(), v1::ERROR_CODE_EXPELLED);
  site.game.context().access_control.ban({{"192.0.2.8", {}}});
  EXPECT_EQ(answer_to_hello(*site.http(), "X-Forwarded-For: 192.0.2.8\r\n").error().code(),
            v1::ERROR_CODE_EXPELLED);

  test::ByteStream first(site.game.address().port);
  EXPECT_TRUE(answer_through_proxy(first, "192.0.2.1").has_welcome());
  test::ByteStream second(site.game.address().port);
  EXPECT_EQ(answer_through_proxy(second, "192.0.2.1").error().code(), v1::ERROR_CODE_FULL);
  test::ByteStream browser(site.game.address().port);
  browser.write("PROXY TCP4 192.0.2.1 127.0.0.1 4000 7450\r\n");
  browser.start_tls(browser_protocols);
  // The browser's own header is no proxy's.
  EXPECT_EQ(answer_to_hello(browser, "X-Forwarded-For: 192.0.2.3\r\n").error().code(),
            v1::ERROR_CODE_FULL);
  EXPECT_TRUE(answer_to_hello(*site.http(), "X-Forwarded-For: 192.0.2.2\r\n").has_welcome());
}

TEST(WithoutATrustedProxy, NobodyCanNameTheirOwnAddress) {
  RunningWeb site(without_timeouts({}));
  site.game.context().access_control.ban({{"127.0.0.1", {}}});
  EXPECT_EQ(answer_to_hello(*site.https(), "X-Forwarded-For: 192.0.2.1\r\n").error().code(),
            v1::ERROR_CODE_EXPELLED);
  test::ByteStream stream(site.game.address().port);
  EXPECT_THROW(answer_through_proxy(stream, "192.0.2.1"), std::runtime_error);
}

}  // namespace
}  // namespace linefall::server
