#include "server/app/invite_links.hpp"

#include "common/net/local_network.hpp"

namespace linefall::server {

std::vector<std::string> links_to(const net::Address& listening, const std::string& public_url) {
  if (!public_url.empty()) return {public_url + "/"};
  std::vector<std::string> links{listening.host};
  if (listening.host == "0.0.0.0" || listening.host == "::") {
    links = net::own_lan_hosts();
    links.emplace_back("localhost");
  }
  for (std::string& link : links)
    link = "https://" + to_string(net::Address{link, listening.port}) + "/";
  return links;
}

}  // namespace linefall::server
