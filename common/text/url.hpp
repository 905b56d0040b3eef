// Percent-encoding, for links and HTTP.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace linefall {

using UrlQuery = std::map<std::string, std::string, std::less<>>;

// Leaves only letters, digits and "-._~", so the result is safe in any part of a URL.
std::string percent_encode(std::string_view text);
// A broken escape stays as it is. The result may be any bytes.
std::string percent_decode(std::string_view text);
// What follows a "?", or a form's body. Of two values with one name, the first counts.
UrlQuery parse_query(std::string_view text);

}  // namespace linefall
