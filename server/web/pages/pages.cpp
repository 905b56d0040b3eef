#include "server/web/pages/pages.hpp"

namespace linefall::server {

HttpResponse get_page(Server& /*game*/, const HttpRequest& /*request*/) {
  throw HttpError(status::not_found, "there is no such page");
}

HttpResponse error_page(const HttpRequest& /*request*/, const HttpError& error) {
  return text_response(error.status(), error.what());
}

HttpResponse password_page(const HttpRequest& /*request*/, const std::string& /*next*/,
                           const std::string& problem) {
  return text_response(status::unauthorized, problem);
}

}  // namespace linefall::server
