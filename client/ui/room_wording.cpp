#include "client/ui/room_wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/ui/wording.hpp"
#include "common/rules/settings.hpp"

namespace linefall::client::ui {
namespace {

bool has_custom_rules(const Connection& connection) {
  const auto preset = std::ranges::find(connection.presets,
                                        connection.room->setup().rules().preset(), &Preset::name);
  if (!connection.rules || preset == connection.presets.end()) return false;
  Rules rules = *connection.rules;
  rules.mode = preset->rules.mode;
  return rules != preset->rules;
}

}  // namespace

std::string as_label(std::string_view name) {
  std::string label(name);
  std::ranges::replace(label, '_', ' ');
  if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') {
    label[0] = static_cast<char>(label[0] - 'a' + 'A');
  }
  return label;
}

std::string game_text(std::string_view mode, v1::Format format) {
  if (!mode.empty() && mode != "versus") return as_label(mode);
  if (format == v1::FORMAT_TEAMS) return "Teams";
  return format == v1::FORMAT_ROYALE ? "Royale" : "Free-for-all";
}

std::string setup_text(const Connection& connection) {
  const v1::RoomSetup& setup = connection.room->setup();
  const Setting& mode = setting_named("mode");
  std::vector<std::string> parts{
      game_text(connection.rules ? mode.text_of(mode.get(*connection.rules)) : "", setup.format()),
      setup.rules().preset() + (has_custom_rules(connection) ? "*" : "")};
  if (setup.first_to() > 1) parts.push_back(fmt::format("First to {}", setup.first_to()));
  if (setup.unlisted() && !connection.is_embedded) parts.emplace_back("Unlisted");
  if (connection.room->has_password()) parts.emplace_back("Password");
  return fmt::format("{}", fmt::join(parts, "   ·   "));
}

std::string next_match_text(const Connection& connection) {
  if (!connection.time_to_get_ready) return waiting_text(*connection.room);
  const auto left =
      std::chrono::ceil<std::chrono::seconds>(std::max(*connection.time_to_get_ready, Time{}));
  return fmt::format("{} s left to get ready", left.count());
}

}  // namespace linefall::client::ui
