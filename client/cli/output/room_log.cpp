#include "client/cli/output/room_log.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "client/cli/output/name_marks.hpp"
#include "common/rules/rated_match.hpp"
#include "common/wire/enum_words.hpp"

namespace linefall::client {
namespace {

const v1::Member* member_with_id(const v1::RoomState& room, std::uint32_t id) {
  const auto found = std::ranges::find(room.members(), id, &v1::Member::id);
  return found == room.members().end() ? nullptr : &*found;
}

std::string setup_sentence(const v1::RoomState& room) {
  const v1::RoomSetup& setup = room.setup();
  std::string text = fmt::format("The room is {}, {}, first to {}, with {} of {} seats needed",
                                 setup.rules().preset(), format_word(setup.format()),
                                 setup.first_to(), setup.min_players(), setup.seats());
  if (setup.unlisted()) text += ", unlisted";
  if (room.has_password()) text += ", locked";
  if (setup.keys_only()) text += ", keys only";
  if (setup.quick_play()) text += ", quick play allowed";
  if (setup.spectator_delay_seconds() > 0) {
    text += fmt::format(", spectators {} s behind", setup.spectator_delay_seconds());
  }
  return text + '.';
}

std::string_view role_words(const v1::Member& member) {
  if (member.role() == v1::ROLE_SPECTATOR) return "watching";
  if (member.role() == v1::ROLE_WAITING) return "waiting for a seat";
  return member.ready() ? "ready" : "seated";
}

std::string member_words(const v1::Member& member, const v1::RoomState& room) {
  std::string words(role_words(member));
  if (member.bot_level() > 0) words += fmt::format(", level {} bot", member.bot_level());
  if (member.role() == v1::ROLE_PLAYER && room.setup().format() == v1::FORMAT_TEAMS) {
    words += fmt::format(", team {}", member.team());
  }
  if (member.attack_percent() != no_handicap_percent) {
    words += fmt::format(", attack {}%", member.attack_percent());
  }
  if (member.id() == room.host()) words += ", host";
  return member.connected() ? words : words + ", disconnected";
}

}  // namespace

std::vector<std::string> room_changes(const v1::RoomState& before, const v1::RoomState& after) {
  std::vector<std::string> lines;
  if (setup_sentence(before) != setup_sentence(after)) lines.push_back(setup_sentence(after));
  const auto settings = changed_settings(before.setup().rules(), after.setup().rules());
  if (before.has_setup() && !settings.empty()) {
    lines.push_back(fmt::format("The rules change: {}.", fmt::join(settings, " ")));
  }
  for (const v1::Member& member : before.members()) {
    if (member_with_id(after, member.id()) == nullptr)
      lines.push_back(marked_name(member) + " left.");
  }
  for (const v1::Member& member : after.members()) {
    const v1::Member* const former = member_with_id(before, member.id());
    const std::string words = member_words(member, after);
    if (former == nullptr) {
      lines.push_back(fmt::format("{} is here: {}.", marked_name(member), words));
    } else if (words != member_words(*former, before)) {
      lines.push_back(fmt::format("{} is now {}.", marked_name(member), words));
    }
  }
  if (after.playing() && !before.playing()) lines.emplace_back("A match is under way.");
  return lines;
}

std::optional<std::string> why_rules_unrated(const v1::Rules& rules, const v1::Welcome& welcome) {
  const auto& rated = welcome.rated_presets();
  if (rated.empty()) return "this server names no preset that may be rated";
  const auto preset = std::ranges::find(welcome.presets(), rules.preset(), &v1::Rules::preset);
  if (preset == welcome.presets().end() || std::ranges::count(rated, rules.preset()) == 0) {
    return fmt::format("the preset \"{}\" is not one that this server rates ({})", rules.preset(),
                       fmt::join(rated, ", "));
  }
  const std::vector<std::string> changes = changed_settings(*preset, rules);
  if (changes.empty()) return std::nullopt;
  return fmt::format("only an unchanged preset can be, and its rules have {}",
                     fmt::join(changes, " "));
}

std::string rating_sentence(const v1::RoomSetup& setup, const v1::Welcome& welcome) {
  if (setup.rated()) return "The room is rated, so its matches are in the public records.";
  const std::optional<std::string> obstacle = why_rules_unrated(setup.rules(), welcome);
  return obstacle ? fmt::format("The room is not rated: {}.", *obstacle) : "The room is not rated.";
}

std::vector<std::string> changed_settings(const v1::Rules& base, const v1::Rules& rules) {
  std::vector<std::string> changes;
  for (const v1::Setting& setting : rules.settings()) {
    const auto former = std::ranges::find(base.settings(), setting.name(), &v1::Setting::name);
    if (former == base.settings().end() || former->value() != setting.value()) {
      changes.push_back(setting.name() + '=' + setting.value());
    }
  }
  return changes;
}

}  // namespace linefall::client
