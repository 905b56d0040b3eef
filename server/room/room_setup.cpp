#include "server/room/room_setup.hpp"

#include "common/rules/settings.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"
#include "common/wire/rules_wire.hpp"
#include "common/wire/state_wire.hpp"
#include "common/wire/wire_error.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {
namespace {

auto refusing(const auto& check) {
  try {
    return check();
  } catch (const InputError& error) {
    throw Refusal(v1::ERROR_CODE_INVALID, error.reason());
  }
}

int number_or(int fallback, std::uint32_t number, int min, int max, const Message& what) {
  return number == 0 ? fallback : checked_number(number, min, max, what);
}

bool differs_beyond_mode(Rules rules, const Rules& preset) {
  rules.mode = preset.mode;
  return rules != preset;
}

BoardState checked_position(const v1::Position& position, const Rules& rules) {
  if (rules.mode != Mode::practice) {
    throw Refusal(v1::ERROR_CODE_INVALID, "room.position_needs_practice",
                  "only practice can start from a position");
  }
  try {
    return from_wire(position, rules.well());
  } catch (const WireError& error) {
    throw Refusal(v1::ERROR_CODE_INVALID, "room.bad_position", "{}", error.what());
  }
}

}  // namespace

v1::RoomSetup Setup::to_wire() const {
  v1::RoomSetup out;
  *out.mutable_rules() = rules_to_wire(preset.rules, preset.name);
  out.set_format(format);
  out.set_first_to(first_to);
  out.set_seats(seats);
  out.set_min_players(min_players);
  out.set_unlisted(unlisted);
  out.set_spectator_delay_seconds(static_cast<std::uint32_t>(spectator_delay.count()));
  out.set_rated(is_rated);
  out.set_quick_play(quick_play);
  out.set_keys_only(keys_only);
  if (position) linefall::to_wire(*position, *out.mutable_position());
  return out;
}

Setup checked_setup(const v1::RoomSetup& request, const Policy& policy) {
  const std::vector<Preset>& presets = policy.presets;
  if (!v1::Format_IsValid(request.format())) {
    throw Refusal(v1::ERROR_CODE_INVALID, "room.unknown_format",
                  "this server does not know that format");
  }
  Setup setup{.preset = refusing([&] { return requested_rules(request.rules(), presets); })};
  setup.has_custom_rules =
      differs_beyond_mode(setup.preset.rules, preset_named(setup.preset.name, presets).rules);
  setup.unlisted = request.unlisted();
  setup.keys_only = request.keys_only();
  setup.spectator_delay = std::chrono::seconds{
      checked_number(request.spectator_delay_seconds(), 0, max_spectator_delay_seconds,
                     Message("what.delay", "the spectators' delay in seconds"))};
  if (request.has_position())
    setup.position = checked_position(request.position(), setup.preset.rules);
  if (setup.preset.rules.is_solo()) {
    setup.seats = setup.min_players = 1;
    return setup;
  }
  setup.is_rated = request.rated() && !setup.has_custom_rules &&
                   policy.rated_presets.contains(setup.preset.name);
  setup.quick_play = request.quick_play();
  if (request.format() != v1::FORMAT_UNSPECIFIED) setup.format = request.format();
  const int usual_seats = setup.format == v1::FORMAT_ROYALE ? max_seats : max_focused_boards;
  setup.first_to = number_or(1, request.first_to(), 1, max_first_to,
                             Message("what.first_to", "the rounds to win"));
  setup.seats = number_or(usual_seats, request.seats(), 2, max_seats,
                          Message("what.seats", "the number of seats"));
  setup.min_players = number_or(2, request.min_players(), 2, setup.seats,
                                Message("what.min_players", "the players needed to start"));
  return setup;
}

BotSettings checked_bot(const v1::AddBot& request) {
  return {number_or(default_bot_level, request.level(), min_bot_level, max_bot_level,
                    Message("what.bot_level", "a bot's level")),
          number_or(0, request.milli_pps(), min_bot_pps, max_bot_pps,
                    Message("what.bot_pace", "a bot's pieces in 1,000 seconds"))};
}

bool wants_to_play(v1::Role role) {
  if (!v1::Role_IsValid(role))
    throw Refusal(v1::ERROR_CODE_INVALID, "room.unknown_role",
                  "this server does not know that role");
  return role != v1::ROLE_SPECTATOR;
}

int checked_number(std::uint32_t number, int min, int max, const Message& what) {
  if (std::cmp_less(number, min) || std::cmp_greater(number, max)) {
    throw Refusal(v1::ERROR_CODE_INVALID, "number.out_of_range", "{} must be {} to {}, not {}",
                  what, min, max, number);
  }
  return static_cast<int>(number);
}

std::string checked_text(std::string_view text, int max_characters, const Message& what) {
  return refusing([&] { return clean_text(text, max_characters, what); });
}

std::string checked_room_name(std::string_view name) {
  return checked_text(name, max_room_name_characters, Message("what.room_name", "a room's name"));
}

std::string checked_password(std::string_view password) {
  return password.empty() ? ""
                          : checked_text(password, max_password_characters,
                                         Message("what.password", "a password"));
}

}  // namespace linefall::server
