// The /static route. Its paths hold a hash of the files, so browsers may keep them for ever.
#pragma once

#include <string>

#include "server/http/http_message.hpp"

namespace linefall::server {

// Such as "/static/0123456789ab", which a file's name follows after a slash.
std::string static_path();
// Throws HttpError.
HttpResponse get_static_file(const HttpRequest& request);

}  // namespace linefall::server
