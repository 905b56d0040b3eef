// The server's password, over HTTP: by cookie, by `Authorization: Bearer`, or by a view token.
#pragma once

#include "server/http/http_message.hpp"
#include "server/session/server_context.hpp"

namespace linefall::server {

// Access::full on a server without a password. Throws HttpError if its address guesses too often.
Access access_of(const HttpRequest& request, ServerContext& context);
// Whether it has this server's view token.
bool has_view_token(const HttpRequest& request, const Policy& policy);
// False if a page of another site made the request.
bool is_from_own_page(const HttpRequest& request, const Policy& policy);

// The /login route, to which the password prompt posts.
HttpResponse post_login(const HttpRequest& request, ServerContext& context);

}  // namespace linefall::server
