// Reads a request's query parameters.
#pragma once

#include <fmt/core.h>

#include <charconv>
#include <limits>

#include "common/rules/words.hpp"
#include "common/text/text.hpp"
#include "server/http/http_message.hpp"

namespace linefall::server {

// Empty if it is missing. Always UTF-8, as a Protobuf string must be.
inline std::string text_parameter(const HttpRequest& request, std::string_view name) {
  return printable(request.parameter(name).value_or(""));
}

// Throws HttpError.
template <typename Number>
std::optional<Number> number_parameter(const HttpRequest& request, std::string_view name,
                                       Number min,
                                       Number max = std::numeric_limits<Number>::max()) {
  const std::optional<std::string> text = request.parameter(name);
  if (!text) return std::nullopt;
  const char* const last = text->data() + text->size();
  Number number = 0;
  const auto [end, error] = std::from_chars(text->data(), last, number);
  if (error != std::errc{} || end != last || number < min || number > max) {
    throw HttpError(status::bad_request,
                    fmt::format("{} must be {} to {}, not {}", name, min, max, quoted_word(*text)));
  }
  return number;
}

}  // namespace linefall::server
