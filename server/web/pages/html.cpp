#include "server/web/pages/html.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

#include "common/net/address.hpp"
#include "common/text/text.hpp"
#include "server/web/embedded_files.hpp"
#include "server/web/static_files.hpp"

namespace linefall::server {
namespace {

constexpr const char* product_name = "Linefall";
// Longer than any real token. Every link repeats it, so it must not be the size of a request.
constexpr std::size_t max_repeated_token_bytes = 128;

const FieldValue* template_named(const std::string& name) {
  static const std::map<std::string, FieldValue> templates = [] {
    std::map<std::string, FieldValue> texts;
    for (const EmbeddedFile& file : embedded_templates.files)
      texts.emplace(file.name, std::string(file.bytes()));
    return texts;
  }();
  const auto found = templates.find(name + ".html");
  if (found == templates.end()) throw std::logic_error("there is no template " + name);
  return &found->second;
}

// The library's own context looks for partials among the fields, where a user's text could be one.
class TemplateContext : public kainjow::mustache::context<std::string> {
 public:
  explicit TemplateContext(const FieldValue* fields) : context(fields) {}

  const FieldValue* get_partial(const std::string& name) const override {
    return template_named(name);
  }
};

// Rendering changes a parsed template, so each page parses its own.
std::string render_template(const std::string& name, const FieldValue& fields) {
  kainjow::mustache::mustache parsed(template_named(name)->string_value());
  TemplateContext context(&fields);
  std::string html = parsed.render(context);
  if (!parsed.is_valid())
    throw std::logic_error(fmt::format("the template {}: {}", name, parsed.error_message()));
  return html;
}

std::string base_url_of(const HttpRequest& request) {
  const std::string host = request.header("host");
  try {
    net::parse_address(host, 0);
  } catch (const net::AddressError&) {
    return "";
  }
  return (request.is_encrypted ? "https://" : "http://") + printable(host);
}

}  // namespace

Site::Site(const HttpRequest& request, std::string name, std::string public_url)
    : request_(request),
      name_(name.empty() ? product_name : std::move(name)),
      base_url_(public_url.empty() ? base_url_of(request) : std::move(public_url)) {}

std::string Site::link(std::string path, UrlQuery query) const {
  const std::string token = request_.parameter("token").value_or("");
  if (token.size() <= max_repeated_token_bytes) query["token"] = token;
  char separator = '?';
  for (const auto& [name, value] : query) {
    if (value.empty()) continue;
    path += fmt::format("{}{}={}", std::exchange(separator, '&'), name, percent_encode(value));
  }
  return path;
}

std::string Site::room_link(const std::string& room, std::string_view view) const {
  // A browser drops "." and ".." from a path. A last space stops that, and is no part of a name.
  return link(
      fmt::format("/r/{}{}{}", percent_encode(room), room.ends_with('.') ? "%20" : "", view));
}

std::string Site::match_link(const std::string& id, std::string_view view, UrlQuery query) const {
  return link(fmt::format("/m/{}{}", percent_encode(id), view), std::move(query));
}

std::string Site::player_link(const std::string& identity, UrlQuery query) const {
  return link("/p/" + percent_encode(identity), std::move(query));
}

HttpResponse html_page(const Site& site, std::string_view name, const PageTitle& title,
                       Fields fields) {
  const HttpRequest& request = site.request();
  fields["title"] = title.title.empty() ? site.name() : title.title + " · " + site.name();
  fields["description"] = title.description;
  fields["static"] = static_path();
  fields["site"] = Fields{
      {"name", site.name()},
      {"base_url", unless_empty(site.base_url())},
      // A query may hold a token, which a preview must not show, and a link may need its query.
      {"own_path", unless_empty(request.query.empty() ? printable(request.target) : "")},
      {"home", site.link("/")},
      {"play", request.parameter("token").value_or("").empty() ? "/play" : "/login"},
      {"leaderboard", site.link("/leaderboard")}};
  return {.content_type = "text/html; charset=utf-8",
          .body = render_template(std::string(name), fields),
          .headers = {{"Content-Security-Policy",
                       "default-src 'none'; style-src 'self'; img-src 'self'; font-src 'self'; "
                       "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"},
                      {"Referrer-Policy", "same-origin"}}};
}

}  // namespace linefall::server
