// A real server with its web side, and the few things that a test does to it over HTTP.
#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "server/http/http_syntax.hpp"
#include "server/net/server.hpp"
#include "server/web/metrics.hpp"
#include "server/web/web_server.hpp"
#include "tests/support/byte_stream.hpp"

namespace linefall::server {

inline constexpr std::string_view browser_protocols = "\2h2\x08http/1.1";
inline constexpr Time no_timeout = std::chrono::hours{1};

inline ServerOptions without_timeouts(ServerOptions options) {
  options.connections.hello_timeout = no_timeout;
  options.timeouts = {no_timeout, no_timeout};
  return options;
}

inline ServerOptions behind_proxy(ServerOptions options) {
  options.connections.trusted_proxies.add("127.0.0.1");
  return options;
}

// `headers` are lines, each with its CRLF.
inline std::string request_for(std::string_view target, std::string_view headers = {}) {
  return fmt::format("GET {} HTTP/1.1\r\nHost: game.test:7450\r\n{}\r\n", target, headers);
}

inline HttpResponse next_response(test::ByteStream& stream) {
  std::string bytes = stream.read_until("\r\n\r\n");
  constexpr std::string_view label = "Content-Length: ";
  if (const std::size_t at = bytes.find(label); at != std::string::npos)
    bytes += stream.read(std::stoul(bytes.substr(at + label.size())));
  return read_response(bytes).value();
}

struct RunningWeb {
  explicit RunningWeb(const ServerOptions& options) : game(options) {}

  std::unique_ptr<test::ByteStream> https() const {
    auto stream = std::make_unique<test::ByteStream>(game.address().port);
    stream->start_tls(browser_protocols);
    return stream;
  }

  std::unique_ptr<test::ByteStream> http() const {
    return std::make_unique<test::ByteStream>(web.address().port);
  }

  // On the game's port.
  HttpResponse answer_to(const std::string& request) const {
    const auto stream = https();
    stream->write(request);
    return next_response(*stream);
  }

  HttpResponse get(std::string_view target, std::string_view headers = {}) const {
    return answer_to(request_for(target, headers));
  }

  Metrics metrics;
  Server game;
  WebServer web{game, metrics, {"127.0.0.1", 0}};
};

}  // namespace linefall::server
