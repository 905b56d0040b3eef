// The HTML pages. docs/http.md lists them.
#pragma once

#include <string>

#include "server/http/http_message.hpp"

namespace linefall::server {

class Downloads;
class Server;

// Only for the web's workers, and for a request that has passed the password. Throws HttpError.
HttpResponse get_page(Server& game, Downloads& downloads, const HttpRequest& request);

// These two wait for nothing, and tell nothing about the server.
HttpResponse error_page(const HttpRequest& request, const HttpError& error);
// With status 401. It posts `password` and `next` to /login. `problem` is empty at the first try.
HttpResponse password_page(const HttpRequest& request, const std::string& next,
                           const std::string& problem);

}  // namespace linefall::server
