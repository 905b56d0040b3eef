#include "tests/fuzz/scripted_requests.hpp"

#include <algorithm>
#include <array>

#include "client/core/session/requests.hpp"
#include "common/rules/action.hpp"
#include "common/rules/presets.hpp"
#include "common/rules/settings.hpp"
#include "common/wire/limits.hpp"

namespace linefall::fuzz {
namespace {

namespace requests = client::requests;

constexpr std::array room_names{"a", "b"};
constexpr std::array passwords{"", "", "", "secret"};
constexpr int few = 8;  // Members, seats and teams: enough for some to exist and some not.

v1::Role scripted_role(Script& script) { return static_cast<v1::Role>(script.below(5)); }

void add_scripted_setting(Script& script, v1::Rules& rules) {
  const Setting& setting = script.one_of(all_settings());
  const int value = std::min(setting.min + script.below(256), setting.max);
  v1::Setting& changed = *rules.add_settings();
  changed.set_name(std::string(setting.name));
  changed.set_value(setting.text_of(script.flag() ? setting.max - (value - setting.min) : value));
}

v1::RoomSetup scripted_setup(Script& script) {
  v1::RoomSetup setup;
  setup.mutable_rules()->set_preset(script.one_of(built_in_presets()).name);
  for (int left = script.below(5); left > 0; --left) {
    add_scripted_setting(script, *setup.mutable_rules());
  }
  setup.set_format(static_cast<v1::Format>(script.below(4)));
  setup.set_first_to(script.below(4));
  setup.set_seats(script.below(few));
  setup.set_spectator_delay_seconds(script.below(3));
  v1::RoomSetup rarer;
  if (rarer.ParseFromString(script.bytes())) setup.MergeFrom(rarer);
  return setup;
}

}  // namespace

v1::ClientMessage scripted_entry(Script& script) {
  const std::string room = script.one_of(room_names);
  const std::string password = script.one_of(passwords);
  const v1::Role role = scripted_role(script);
  switch (script.below(4)) {
    case 0: return requests::join_room(room, role, password);
    case 1: return requests::join_room(room, role, password, scripted_setup(script));
    case 2: return requests::create_room(room, scripted_setup(script), password, role);
    default: return requests::quick_play();
  }
}

v1::ClientMessage scripted_room_request(Script& script) {
  const int who = script.below(few);
  switch (script.below(12)) {
    case 0: return requests::start_match();
    case 1: return requests::set_ready(who != 1);
    case 2: return requests::add_bot(1, 0, who);  // A better bot only searches for longer.
    case 3: return requests::set_role(scripted_role(script));
    case 4: return requests::set_aim(static_cast<v1::Strategy>(script.below(7)), who);
    case 5: return requests::configure_room(scripted_setup(script));
    case 6: return requests::set_team(who, script.below(few));
    case 7: return requests::kick(who);
    case 8: return requests::hand_over(who);
    case 9: return requests::abort_match();
    case 10: return requests::set_paused(script.flag());
    default: return requests::leave_room();
  }
}

v1::ClientMessage scripted_input(Script& script, KnownState& known, Time now) {
  v1::ClientMessage message;
  v1::Input& input = *message.mutable_input();
  input.set_round_id(known.round_id);
  input.set_epoch(known.epoch);
  const auto present = static_cast<std::uint32_t>(tick_at(std::max(now - known.tick_zero, Time{})));
  for (int ticks = script.below(4); ticks > 0; --ticks) {
    v1::Input::Tick& tick = *input.add_ticks();
    tick.set_tick(known.next_tick++);
    for (int actions = 1 + script.below(4); actions > 0; --actions) {
      tick.add_actions(static_cast<v1::Action>(script.below(static_cast<int>(last_action) + 2)));
    }
  }
  known.next_tick = std::max(known.next_tick, present + script.below(2 * max_early_ticks));
  input.set_next_tick(known.next_tick);
  return message;
}

std::string scripted_payload(Script& script) {
  // Protobuf's own numbers for a field: the tag as a varint of two bytes, and then the length.
  const int tag = (1 + script.below(32)) << 3 | 2;
  const std::string body = script.bytes();
  return std::string{static_cast<char>(tag | 0x80), static_cast<char>(tag >> 7),
                     static_cast<char>(body.size())} +
         body;
}

}  // namespace linefall::fuzz
