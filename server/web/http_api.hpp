// The server's read-only HTTP interface, and the probe that asks it for its health.
#pragma once

#include <memory>
#include <string>
#include <thread>

#include "common/net/address.hpp"

namespace httplib {
class Server;
}

namespace linefall::server {

class Metrics;
class Server;

class HttpApi {
 public:
  // Listening by the time it returns. Throws std::runtime_error if it cannot.
  HttpApi(Server& game, const Metrics& metrics, const net::Address& address);
  HttpApi(const HttpApi&) = delete;
  HttpApi& operator=(const HttpApi&) = delete;
  ~HttpApi();

  const net::Address& address() const { return address_; }

 private:
  std::unique_ptr<httplib::Server> http_;
  net::Address address_;
  std::thread thread_;
};

// Throws std::runtime_error, with the cause, unless a healthy server's HTTP listens on `address`.
// Gives the first line of its answer: "ok", "draining" or "degraded: ...".
std::string check_health(net::Address address);

}  // namespace linefall::server
