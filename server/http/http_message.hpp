// An HTTP request and its response.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/origin.hpp"
#include "common/text/url.hpp"

namespace linefall::net {
class Connection;
}

namespace linefall::server {

namespace status {
inline constexpr int switching_protocols = 101;
inline constexpr int ok = 200;
inline constexpr int partial_content = 206;
inline constexpr int see_other = 303;
inline constexpr int temporary_redirect = 307;
inline constexpr int bad_request = 400;
inline constexpr int unauthorized = 401;
inline constexpr int forbidden = 403;
inline constexpr int not_found = 404;
inline constexpr int method_not_allowed = 405;
inline constexpr int range_not_satisfiable = 416;
inline constexpr int upgrade_required = 426;
inline constexpr int too_many_requests = 429;
inline constexpr int headers_too_large = 431;
inline constexpr int internal_error = 500;
inline constexpr int unavailable = 503;
}  // namespace status

class HttpError : public std::runtime_error {
 public:
  HttpError(int status, const std::string& reason) : std::runtime_error(reason), status_(status) {}
  int status() const { return status_; }

 private:
  int status_;
};

// Every text in it is the client's, and may be any bytes.
struct HttpRequest {
  std::string method;
  std::string target;             // As it was sent, with its query. It starts with "/".
  std::vector<std::string> path;  // Decoded, and without a last empty one: {"r", "friday"}.
  UrlQuery query;
  std::map<std::string, std::string, std::less<>> headers;  // Names are in lower case.
  std::string body;  // Empty if it is over the limit, or of no stated length.
  bool keeps_alive = false;

  // These go by what a trusted proxy says, if there is one.
  std::string client_number;
  net::Origin client;
  bool is_encrypted = false;
  bool is_on_operator_port = false;

  // Empty if it is missing.
  std::string header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
  }

  std::optional<std::string> parameter(std::string_view name) const {
    const auto found = query.find(name);
    return found == query.end() ? std::nullopt : std::optional(found->second);
  }
};

// A body that is read a part at a time, as the client takes it.
struct StreamedBody {
  // Call it once, on any thread. An empty part is a failure, which closes the connection.
  using Deliver = std::function<void(std::string part)>;

  std::uint64_t size = 0;
  // Called on a connection's loop, so it must not wait.
  std::function<void(std::uint64_t offset, std::size_t size, const Deliver&)> read;
};

struct HttpResponse {
  int status = status::ok;
  std::string content_type;
  std::string body;
  std::string_view
      embedded_body;  // In place of `body`, for bytes that last as long as the program.
  std::map<std::string, std::string> headers;
  // With status 101: takes over the connection on its loop, or gives false.
  std::function<bool(const std::shared_ptr<net::Connection>&)> upgrade;
  StreamedBody streamed_body;  // In place of `body`, for a file.

  std::string_view content() const { return body.empty() ? embedded_body : body; }
};

inline HttpResponse text_response(int status, const std::string& line) {
  return {status, "text/plain; charset=utf-8", line + "\n"};
}

// Call it once, on any thread.
using Respond = std::function<void(HttpResponse)>;
// Called on a connection's loop, so it must not wait.
using RequestHandler = std::function<void(const HttpRequest&, const Respond&)>;

}  // namespace linefall::server
