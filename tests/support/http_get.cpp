#include "tests/support/http_get.hpp"

#include "server/http/http_client.hpp"
#include "tests/support/wait.hpp"

namespace linefall::test {

HttpAnswer http_get(const std::string& address, const std::string& target) {
  server::HttpResponse response =
      server::http_get(net::parse_address(address, 0), target, patience);
  return {response.status, response.body, response.headers["access-control-allow-origin"]};
}

}  // namespace linefall::test
