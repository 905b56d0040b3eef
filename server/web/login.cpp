#include "server/web/login.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "common/rules/words.hpp"
#include "common/text/text.hpp"
#include "server/http/http_syntax.hpp"
#include "server/web/pages/pages.hpp"

namespace linefall::server {
namespace {

using Verdict = PasswordCheck::Verdict;

constexpr const char* too_many_guesses =
    "too many wrong passwords have come from your address: wait a few seconds";

// Cookies ignore ports, so the name tells two servers of one host apart.
std::string cookie_of(const Policy& policy) {
  return fmt::format("linefall-{}={}", policy.view_token.substr(0, 4), policy.session_token);
}

Verdict judge(const std::string& guess, const HttpRequest& request, ServerContext& context) {
  std::string cleaned;
  try {
    cleaned = clean_text(guess, max_password_characters, "the password");
  } catch (const TextError&) {
    return Verdict::wrong;
  }
  return context.access_control.judge_password(request.client.name, cleaned, context.runtime.now());
}

// Else a link to this server could send whoever logs in on to another.
bool is_own_path(std::string_view path) {
  const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~' && letter != '\\'; };
  return path.starts_with('/') && !path.starts_with("//") && std::ranges::all_of(path, is_plain);
}

}  // namespace

Access access_of(const HttpRequest& request, ServerContext& context) {
  const auto policy = context.policy.get();
  if (policy->password.empty()) return Access::full;
  for (const std::string& cookie : header_items(request.header("cookie"), ';')) {
    if (is_same_secret(cookie, cookie_of(*policy))) return Access::full;
  }
  constexpr std::string_view bearer = "bearer ";
  const std::string authorization = request.header("authorization");
  if (lower_case(authorization).starts_with(bearer)) {
    const Verdict verdict = judge(authorization.substr(bearer.size()), request, context);
    if (verdict == Verdict::right) return Access::full;
    if (verdict == Verdict::wait) throw HttpError(status::too_many_requests, too_many_guesses);
  }
  return has_view_token(request, *policy) ? Access::view_only : Access::none;
}

bool has_view_token(const HttpRequest& request, const Policy& policy) {
  return !policy.view_token.empty() &&
         is_same_secret(request.parameter("token").value_or(""), policy.view_token);
}

bool is_from_own_page(const HttpRequest& request, const Policy& policy) {
  if (!request.headers.contains("origin")) return true;  // Browsers always send it.
  const std::string origin = lower_case(request.header("origin"));
  const std::string host = lower_case(request.header("host"));
  // A proxy that ends TLS may not be trusted to say so, but a page in plain HTTP is never ours
  // where the request is known to be encrypted.
  return origin == "https://" + host || (!request.is_encrypted && origin == "http://" + host) ||
         (!origin.empty() && origin == policy.public_url);
}

HttpResponse post_login(const HttpRequest& request, ServerContext& context) {
  const auto policy = context.policy.get();
  if (!is_from_own_page(request, *policy))
    throw HttpError(status::forbidden, "the password must come from this server's own page");
  UrlQuery form = parse_query(request.body);
  const std::string next = is_own_path(form["next"]) ? form["next"] : "/";
  HttpResponse response{.status = status::see_other, .headers = {{"Location", next}}};
  if (policy->password.empty()) return response;
  switch (judge(form["password"], request, context)) {
    case Verdict::wrong: return password_page(request, next, "that is not this server's password");
    case Verdict::wait:
      response = password_page(request, next, too_many_guesses);
      response.status = status::too_many_requests;
      return response;
    case Verdict::right: break;
  }
  constexpr std::chrono::seconds lifetime = std::chrono::days{90};
  const bool is_secure = request.is_encrypted || request.header("origin").starts_with("https:");
  response.headers["Set-Cookie"] =
      fmt::format("{}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", cookie_of(*policy),
                  lifetime.count(), is_secure ? "; Secure" : "");
  return response;
}

}  // namespace linefall::server
