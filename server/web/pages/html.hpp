// Makes a page from a Mustache template of server/web/templates, which escapes every value.
#pragma once

#include <kainjow/mustache.hpp>
#include <string>
#include <string_view>

#include "server/http/http_message.hpp"

namespace linefall::server {

// A value is a string, a bool, Fields or Rows. Give a number as text, or it becomes a bool.
using FieldValue = kainjow::mustache::data;
using Fields = kainjow::mustache::object;
using Rows = kainjow::mustache::list;

// The library shows a section for an empty string, but not for false.
inline FieldValue unless_empty(const std::string& text) {
  return text.empty() ? FieldValue(false) : FieldValue(text);
}

// The server as one request sees it.
class Site {
 public:
  // Either text may be empty.
  explicit Site(const HttpRequest& request, std::string name = "", std::string public_url = "");

  const HttpRequest& request() const { return request_; }
  const std::string& name() const { return name_; }
  // What absolute links start with. Empty if the request has no usable Host.
  const std::string& base_url() const { return base_url_; }

  // `path` must be encoded already. Empty parameters are left out, and the visitor's token is kept.
  std::string link(std::string path, UrlQuery query = {}) const;
  std::string room_link(const std::string& room, std::string_view view = "") const;
  std::string match_link(const std::string& id, std::string_view view = "",
                         UrlQuery query = {}) const;
  std::string player_link(const std::string& identity, UrlQuery query = {}) const;

 private:
  const HttpRequest& request_;
  std::string name_;
  std::string base_url_;
};

// For the browser's tab, and for the previews of links.
struct PageTitle {
  std::string title;  // The server's name is added.
  std::string description;
};

// From the template NAME.html, with a policy that allows no script.
HttpResponse html_page(const Site& site, std::string_view name, const PageTitle& title,
                       Fields fields);

}  // namespace linefall::server
