// HTTP/1.1 as bytes, read and written by Beast.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/http/http_message.hpp"

namespace linefall::server {

// Cuts a stream into requests, however its reads were split or merged.
class RequestReader {
 public:
  RequestReader();
  ~RequestReader();

  void append(std::string_view bytes) { unread_ += bytes; }
  // Throws HttpError, after which the stream is of no more use.
  std::optional<HttpRequest> next();
  const std::string& unread() const { return unread_; }

 private:
  struct Parser;

  std::unique_ptr<Parser> parser_;  // Only in the middle of a request.
  std::string unread_;
};

// The status line and the headers.
std::string response_head(const HttpResponse& response, bool keeps_alive);
// Nothing until `stream` holds all of one. Its headers' names are in lower case. Throws
// std::runtime_error.
std::optional<HttpResponse> read_response(std::string_view stream);

// The items of a header's value, without the spaces around them.
std::vector<std::string> header_items(std::string_view value, char separator = ',');
// Whether a list such as "keep-alive, Upgrade" has `token`, in any letter case and without "q=0".
bool has_token(std::string_view value, std::string_view token);

}  // namespace linefall::server
