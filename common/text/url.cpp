#include "common/text/url.hpp"

#include <uriparser/Uri.h>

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

UrlQuery parse_query(std::string_view text) {
  UrlQuery query;
  UriQueryListA* items = nullptr;
  if (text.empty() ||
      uriDissectQueryMallocA(&items, nullptr, text.data(), text.data() + text.size()) != 0) {
    return query;
  }
  for (const UriQueryListA* item = items; item != nullptr; item = item->next) {
    query.try_emplace(item->key, item->value == nullptr ? "" : item->value);
  }
  uriFreeQueryListA(items);
  return query;
}

}  // namespace linefall
