#include "common/text/url.hpp"

#include <uriparser/Uri.h>

#include <algorithm>
#include <sstream>

namespace linefall {

std::string percent_encode(std::string_view text) {
  if (text.empty()) return {};
  std::string encoded(3 * text.size() + 1, '\0');
  const char* const end =
      uriEscapeExA(text.data(), text.data() + text.size(), encoded.data(), URI_FALSE, URI_FALSE);
  encoded.resize(end - encoded.data());
  return encoded;
}

std::string percent_decode(std::string_view text) {
  std::string decoded(text);
  decoded.resize(uriUnescapeInPlaceA(decoded.data()) - decoded.data());
  return decoded;
}

// uriparser's own function for this would cut a value short at "%00".
UrlQuery parse_query(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, '+', ' ');
  std::istringstream items(spaced);
  UrlQuery query;
  for (std::string item; std::getline(items, item, '&');) {
    const std::size_t equals = item.find('=');
    if (item.empty()) continue;
    query.try_emplace(percent_decode(item.substr(0, equals)),
                      equals == std::string::npos ? "" : percent_decode(item.substr(equals + 1)));
  }
  return query;
}

}  // namespace linefall
