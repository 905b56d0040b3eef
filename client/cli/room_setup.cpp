#include "client/cli/room_setup.hpp"

#include "common/rules/settings.hpp"
#include "common/rules/words.hpp"

namespace linefall::client {

v1::RoomSetup room_setup_from(const std::string& preset, const std::vector<std::string>& changes,
                              int players) {
  v1::RoomSetup setup;
  setup.set_seats(players);
  setup.set_min_players(players);
  setup.mutable_rules()->set_preset(preset);
  for (const std::string_view change : changes) {
    const std::size_t equals = change.find('=');
    if (equals == std::string_view::npos) {
      throw SettingError("--set takes KEY=VALUE, not " + quoted_word(change));
    }
    const Setting& setting = setting_named(change.substr(0, equals));
    v1::Setting& wire = *setup.mutable_rules()->add_settings();
    wire.set_name(std::string(setting.name));
    wire.set_value(setting.text_of(setting.parse(change.substr(equals + 1))));
  }
  return setup;
}

}  // namespace linefall::client
