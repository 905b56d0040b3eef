#include "client/cli/output/name_marks.hpp"

#include <fmt/core.h>

namespace linefall::client {
namespace {

std::string_view mark_of(const v1::Member& member) {
  if (member.bot_level() > 0) return "bot";
  if (member.admin()) return "admin";
  return member.identity().empty() ? "guest" : "key";
}

}  // namespace

std::string escaped_name(std::string_view name) {
  constexpr std::string_view special = R"([]<>\)";
  std::string escaped;
  for (const char byte : name) {
    if (special.find(byte) != std::string_view::npos) escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

std::string marked_name(const v1::Member& member) {
  return fmt::format("[{}] {}", mark_of(member), escaped_name(member.name()));
}

std::string chat_text(const v1::ChatLine& line) {
  std::string_view mark;
  if (line.guest()) mark = "[guest] ";
  if (line.admin()) mark = "[admin] ";
  return fmt::format("{}<{}> {}", mark, escaped_name(line.name()), line.text());
}

std::string server_text(std::string_view kind, std::string_view text) {
  return fmt::format("[server] {}: {}", kind, text);
}

}  // namespace linefall::client
