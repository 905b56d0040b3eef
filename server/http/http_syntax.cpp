#include "server/http/http_syntax.hpp"

#include <algorithm>
#include <utility>  // Boost 1.74 needs it first.
// clang-format off
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
// clang-format on
#include <fmt/core.h>

#include "common/rules/words.hpp"
#include "common/wire/limits.hpp"

namespace linefall::server {
namespace {

namespace beast = boost::beast::http;

std::string copy_of(boost::beast::string_view text) { return {text.data(), text.size()}; }

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

template <typename Headers>
Headers headers_of(const beast::fields& fields) {
  Headers headers;
  for (const auto& field : fields) {
    const std::string name = lower_case(copy_of(field.name_string()));
    std::string& value = headers[name];
    if (!value.empty()) value += name == "cookie" ? "; " : ", ";
    value += copy_of(field.value());
  }
  return headers;
}

HttpRequest request_of(const beast::request<beast::string_body>& message, bool is_whole) {
  HttpRequest request{.method = copy_of(message.method_string()),
                      .target = copy_of(message.target()),
                      .body = is_whole ? message.body() : "",
                      .keeps_alive = is_whole && message.keep_alive()};
  const std::string_view target = request.target;
  if (!target.starts_with('/')) throw HttpError(status::bad_request, "the path must start with /");
  const std::size_t mark = std::min(target.find('?'), target.size());
  for (const std::string& segment : split(target.substr(1, mark - 1), '/'))
    request.path.push_back(percent_decode(segment));
  request.query = parse_query(target.substr(std::min(mark + 1, target.size())));
  request.headers = headers_of<decltype(request.headers)>(message);
  return request;
}

}  // namespace

struct RequestReader::Parser : beast::request_parser<beast::string_body> {
  std::size_t header_bytes = 0;  // Beast's own limit starts again with each part that it is given.
};

RequestReader::RequestReader() = default;
RequestReader::~RequestReader() = default;

std::optional<HttpRequest> RequestReader::next() {
  while (!unread_.empty()) {
    if (!parser_) {
      parser_ = std::make_unique<Parser>();
      parser_->header_limit(max_http_request_bytes);
      parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // Checked below.
    }
    boost::beast::error_code error;
    const bool is_in_header = !parser_->is_header_done();
    const std::size_t taken = parser_->put(boost::asio::buffer(unread_), error);
    unread_.erase(0, taken);
    if (is_in_header) parser_->header_bytes += taken;
    if (error == beast::error::header_limit || parser_->header_bytes > max_http_request_bytes) {
      throw HttpError(status::headers_too_large,
                      fmt::format("the limit on headers is {} bytes", max_http_request_bytes));
    }
    if (error == beast::error::need_more) break;
    if (error) throw HttpError(status::bad_request, "that is not HTTP: " + error.message());
    const bool is_body_refused =
        parser_->is_header_done() &&
        (parser_->chunked() || parser_->content_length().value_or(0) > max_http_body_bytes);
    if (parser_->is_done() || is_body_refused)
      return request_of(std::exchange(parser_, nullptr)->get(), !is_body_refused);
  }
  return std::nullopt;
}

std::string response_head(const HttpResponse& response, bool keeps_alive) {
  const auto reason = beast::obsolete_reason(beast::int_to_status(response.status));
  std::string head = fmt::format("HTTP/1.1 {} {}\r\n", response.status, copy_of(reason));
  std::map<std::string, std::string> headers = response.headers;
  if (response.status != status::switching_protocols) {
    headers["Content-Length"] =
        std::to_string(response.content().size() + response.streamed_body.size);
    headers["Connection"] = keeps_alive ? "keep-alive" : "close";
    headers["X-Content-Type-Options"] = "nosniff";
    headers.try_emplace("Cache-Control", "no-store");
    if (!response.content_type.empty()) headers["Content-Type"] = response.content_type;
  }
  for (auto& [name, value] : headers) {
    // So that no text of a user's can start a header of its own.
    std::erase_if(value, [](char letter) { return static_cast<unsigned char>(letter) < ' '; });
    head += fmt::format("{}: {}\r\n", name, value);
  }
  return head + "\r\n";
}

std::optional<HttpResponse> read_response(std::string_view stream) {
  beast::response_parser<beast::string_body> parser;
  parser.eager(true);
  parser.body_limit(max_unsent_response_bytes);
  boost::beast::error_code error;
  parser.put(boost::asio::buffer(stream.data(), stream.size()), error);
  if (error && error != beast::error::need_more)
    throw std::runtime_error("the answer is not HTTP: " + error.message());
  if (!parser.is_done()) return std::nullopt;
  HttpResponse response{.status = static_cast<int>(parser.get().result_int()),
                        .content_type = copy_of(parser.get()[beast::field::content_type]),
                        .body = parser.get().body()};
  response.headers = headers_of<decltype(response.headers)>(parser.get());
  return response;
}

std::vector<std::string> header_items(std::string_view value, char separator) {
  std::vector<std::string> items = split(value, separator);
  for (std::string& item : items) {
    item.erase(item.find_last_not_of(" \t") + 1);
    item.erase(0, item.find_first_not_of(" \t"));
  }
  return items;
}

bool has_token(std::string_view value, std::string_view token) {
  return std::ranges::any_of(header_items(lower_case(value)), [&](const std::string& item) {
    const std::vector<std::string> parts = header_items(item, ';');
    const bool is_refused = parts.size() > 1 && parts[1].starts_with("q=") &&
                            parts[1].find_first_of("123456789") == std::string::npos;
    return !parts.empty() && parts.front() == token && !is_refused;
  });
}

}  // namespace linefall::server
