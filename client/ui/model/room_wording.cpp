#include "client/ui/model/room_wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/ui/model/wording.hpp"
#include "common/rules/rated_match.hpp"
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

// Why the seated players would play an unrated match. Empty if they would not.
std::string unrated_text(const Words& words, const v1::RoomState& room) {
  // During a match, those who have seats need not be those who play.
  if (room.playing()) return {};
  std::vector<RatedSeat> seats;
  std::vector<std::string> names;
  for (const v1::Member& m : room.members()) {
    if (m.role() != v1::ROLE_PLAYER) continue;
    seats.push_back({m.identity(), m.bot_level() > 0, static_cast<int>(m.attack_percent())});
    names.push_back(m.name());
  }
  const std::optional<Unrated> unrated = why_unrated(seats);
  if (!unrated) return {};
  switch (unrated->reason) {
    using enum Unrated::Reason;
    case not_a_duel: return words("Only a match of two players is rated.");
    case bot: return words("A match against a bot is not rated.");
    case guest: return words("This match will not be rated: {} is a guest.", names[unrated->seat]);
    case handicap:
      return words("This match will not be rated: {} has a handicap.", names[unrated->seat]);
    default: return words("This match will not be rated: both players have the same key.");
  }
}

}  // namespace

std::string as_label(const Words& words, std::string_view name) {
  std::string label = words.of(name);
  std::ranges::replace(label, '_', ' ');
  if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') {
    label[0] = static_cast<char>(label[0] - 'a' + 'A');
  }
  return label;
}

std::string game_text(const Words& words, std::string_view mode, v1::Format format) {
  if (!mode.empty() && mode != "versus") return as_label(words, mode);
  if (format == v1::FORMAT_TEAMS) return words("Teams");
  return format == v1::FORMAT_ROYALE ? words("Royale") : words("Free-for-all");
}

std::string setup_text(const Words& words, const Connection& connection) {
  const v1::RoomSetup& setup = connection.room->setup();
  const Setting& mode = setting_named("mode");
  std::vector<std::string> parts{
      game_text(words, connection.rules ? mode.text_of(mode.get(*connection.rules)) : "",
                setup.format()),
      setup.rules().preset() + (has_custom_rules(connection) ? "*" : "")};
  if (setup.rated()) parts.push_back(words("Rated"));
  if (setup.first_to() > 1) parts.push_back(words("First to {}", setup.first_to()));
  if (setup.unlisted() && !connection.is_embedded) parts.push_back(words("Unlisted"));
  if (connection.room->has_password()) parts.push_back(words("Password"));
  if (setup.keys_only()) parts.push_back(words("Keys only"));
  return fmt::format("{}", fmt::join(parts, "   ·   "));
}

std::string rated_room_note(const Words& words, const v1::RoomState& room) {
  if (!room.setup().rated()) return {};
  const std::string reason = unrated_text(words, room);
  return words("Rated matches are always in the public records.") +
         (reason.empty() ? "" : "   ·   " + reason);
}

std::string next_match_text(const Words& words, const Connection& connection) {
  if (!connection.time_to_get_ready)
    return waiting_text(words, *connection.room, connection.member);
  const auto left =
      std::chrono::ceil<std::chrono::seconds>(std::max(*connection.time_to_get_ready, Time{}));
  return words("{} s left to get ready", left.count());
}

}  // namespace linefall::client::ui
