#include "client/web/fetched_fonts.hpp"

#include <map>
#include <utility>

#include "client/web/browser.hpp"

namespace linefall::client {
namespace {

// Each is empty until it has come.
std::map<Fallback, std::string> requested_fonts;

}  // namespace

void web::keep_fetched_font(Fallback which, std::string file) {
  requested_fonts[which] = std::move(file);
}

std::optional<FontFile> fallback_font(Fallback which) {
  const auto [entry, is_new] = requested_fonts.try_emplace(which);
  if (is_new) browser::fetch_font(which);
  const std::string& file = entry->second;
  if (file.empty()) return std::nullopt;
  return FontFile{file.data(), file.size()};
}

}  // namespace linefall::client
