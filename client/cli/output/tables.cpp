#include "client/cli/output/tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/cli/output/room_log.hpp"
#include "client/cli/output/terminal_text.hpp"
#include "common/rules/settings.hpp"
#include "common/wire/enum_words.hpp"
#include "common/wire/rules_wire.hpp"

namespace linefall::client {

std::string room_table(const v1::RoomList& list) {
  Table rows{{"ROOM", "RULES", "MODE", "FORMAT", "PLAYERS", "WATCHING", "STATE", "LOCK", "GUESTS",
              "RATED"}};
  for (const v1::RoomSummary& room : list.rooms()) {
    rows.push_back({room.name(), room.preset() + (room.custom_rules() ? " (changed)" : ""),
                    room.mode(), room.mode() == "versus" ? format_word(room.format()) : "solo",
                    fmt::format("{}/{}", room.players(), room.seats()),
                    std::to_string(room.spectators()), room.playing() ? "playing" : "waiting",
                    room.has_password() ? "password" : "open", room.keys_only() ? "no" : "yes",
                    room.rated() ? "yes" : "no"});
  }
  return aligned(rows);
}

std::string preset_table(const v1::Welcome& welcome) {
  const v1::Rules standard = rules_to_wire(Rules{}, default_preset);
  Table rows{{"PRESET", "CHANGES FROM STANDARD"}};
  for (const v1::Rules& preset : welcome.presets()) {
    const std::vector<std::string> changes = changed_settings(standard, preset);
    rows.push_back({preset.preset(), fmt::format("{}", fmt::join(changes, " "))});
  }
  return aligned(rows);
}

std::string setting_table() {
  Table rows{{"SETTING", "STANDARD", "MEANING AND RANGE"}};
  for (const Setting& setting : all_settings()) {
    rows.push_back({std::string(setting.name), setting.text_of(setting.get(Rules{})),
                    fmt::format("{}: {}", setting.description, setting.range_text())});
  }
  return aligned(rows);
}

}  // namespace linefall::client
