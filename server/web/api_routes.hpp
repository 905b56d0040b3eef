// The /api routes: public rooms and records, as JSON. docs/http.md describes them.
#pragma once

#include "server/http/http_message.hpp"

namespace linefall::server {

class Server;

// Only for the web's workers. Throws HttpError.
HttpResponse get_api(Server& game, const HttpRequest& request);
HttpResponse api_error(const HttpError& error);

}  // namespace linefall::server
