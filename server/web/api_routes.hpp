// The /api routes: public rooms and records, as JSON. docs/http.md describes them.
#pragma once

namespace httplib {
class Server;
}

namespace linefall::server {

class Server;

void add_api_routes(httplib::Server& http, Server& game);

}  // namespace linefall::server
