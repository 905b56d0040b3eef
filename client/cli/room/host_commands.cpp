#include "client/cli/room/host_commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "client/cli/output/room_log.hpp"
#include "client/cli/output/terminal_text.hpp"
#include "client/cli/room/room_setup.hpp"
#include "client/core/session/requests.hpp"
#include "common/bot/bot_controller.hpp"
#include "common/rules/words.hpp"
#include "common/text/byte_order_mark.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client {
namespace {

using BadCommand = std::invalid_argument;
using Text = std::string_view;

constexpr int max_command_characters = 1000;

std::pair<Text, Text> split_at(Text text, std::size_t space) {
  return {text.substr(0, space), space == Text::npos ? Text{} : text.substr(space + 1)};
}

int number_in(Text text, int min, int max, Text what) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || number < min || number > max) {
    throw BadCommand(fmt::format("{} must be {} to {}, not {}", what, min, max, quoted_word(text)));
  }
  return number;
}

bool is_on(Text word) {
  const std::string lower = lower_case(word);
  if (lower != "on" && lower != "off")
    throw BadCommand("it must be on or off, not " + quoted_word(word));
  return lower == "on";
}

const v1::Member* find_member(const v1::RoomState& room, Text name) {
  const auto found = std::ranges::find(room.members(), comparison_key(name),
                                       [](const auto& one) { return comparison_key(one.name()); });
  return found == room.members().end() ? nullptr : &*found;
}

std::uint32_t member_id(const Session& session, Text name) {
  if (const v1::Member* const member = find_member(*session.room(), name)) return member->id();
  throw BadCommand(fmt::format("nobody in the room is named \"{}\"", name));
}

// Also true once that member has left.
template <typename Test>
auto member_passes(std::uint32_t id, Test test) {
  return [=](const v1::RoomState& room) {
    return std::ranges::all_of(room.members(),
                               [&](const v1::Member& one) { return one.id() != id || test(one); });
  };
}

void require_no_match(const Session& session) {
  if (session.room()->playing()) throw BadCommand("a match is under way: wait for it, or abort it");
}

// The change has had its effect once making it again would alter nothing.
HostCommand reconfigure(const Session& session, const std::function<void(v1::RoomSetup&)>& change,
                        const std::optional<std::string>& password = {}) {
  require_no_match(session);
  v1::RoomSetup wanted = session.room()->setup();
  if (wanted.seats() == 1) {  // That of a solo game, which new rules may not be.
    wanted.clear_seats();
    wanted.clear_min_players();
  }
  change(wanted);
  return {requests::configure_room(wanted, password), [=](const v1::RoomState& room) {
            v1::RoomSetup again = room.setup();
            change(again);
            return again.SerializeAsString() == room.setup().SerializeAsString() &&
                   (!password || room.has_password() != password->empty());
          }};
}

HostCommand reconfigure_versus(const Session& session,
                               const std::function<void(v1::RoomSetup&)>& change) {
  if (session.room()->setup().seats() == 1) throw BadCommand("a solo game has no such choice");
  return reconfigure(session, change);
}

HostCommand parse_say(Text text, const Session& /*session*/) {
  return {requests::say(clean_text(text, max_chat_characters, "a chat line"))};
}

HostCommand parse_set(Text changes, const Session& session) {
  std::vector<v1::Setting> settings;
  while (!changes.empty()) {
    const auto [change, rest] = split_at(changes, changes.find(' '));
    settings.push_back(setting_from(change));
    changes = rest;
  }
  return reconfigure(session, [settings](v1::RoomSetup& setup) {
    for (const v1::Setting& setting : settings) put_setting(*setup.mutable_rules(), setting);
  });
}

HostCommand parse_preset(Text name, const Session& session) {
  std::vector<Text> names;
  for (const v1::Rules& preset : session.welcome()->presets()) {
    if (preset.preset() == lower_case(name)) {
      return reconfigure(session, [preset](auto& setup) { *setup.mutable_rules() = preset; });
    }
    names.emplace_back(preset.preset());
  }
  throw BadCommand("unknown preset " + quoted_word(name) + "; the presets are " + listed(names));
}

HostCommand parse_format(Text word, const Session& session) {
  const v1::Format format = format_from(word);
  return reconfigure_versus(session, [format](auto& setup) { setup.set_format(format); });
}

HostCommand parse_first_to(Text number, const Session& session) {
  const int rounds = number_in(number, 1, max_first_to, "the rounds to win");
  return reconfigure_versus(session, [rounds](auto& setup) { setup.set_first_to(rounds); });
}

HostCommand parse_seats(Text number, const Session& session) {
  const std::uint32_t seats = number_in(number, 2, max_seats, "the number of seats");
  return reconfigure_versus(session, [seats](v1::RoomSetup& setup) {
    setup.set_seats(seats);
    setup.set_min_players(std::min(setup.min_players(), seats));
  });
}

HostCommand parse_delay(Text number, const Session& session) {
  const int delay = number_in(number, 0, max_spectator_delay_seconds, "the delay in seconds");
  return reconfigure(session, [delay](auto& setup) { setup.set_spectator_delay_seconds(delay); });
}

HostCommand parse_rated(Text word, const Session& session) {
  const bool is_rated = is_on(word);
  const auto obstacle = why_rules_unrated(session.room()->setup().rules(), *session.welcome());
  if (is_rated && obstacle) throw BadCommand("the room cannot be rated: " + *obstacle);
  return reconfigure_versus(session, [is_rated](auto& setup) { setup.set_rated(is_rated); });
}

HostCommand parse_quick_play(Text word, const Session& session) {
  return reconfigure_versus(session, [on = is_on(word)](auto& setup) { setup.set_quick_play(on); });
}

HostCommand parse_keys_only(Text word, const Session& session) {
  return reconfigure(session, [on = is_on(word)](auto& setup) { setup.set_keys_only(on); });
}

HostCommand parse_password(Text text, const Session& session) {
  const std::string password =
      text.empty() ? "" : clean_text(text, max_password_characters, "a password");
  return reconfigure(session, [](const v1::RoomSetup&) {}, password);
}

HostCommand parse_bot(Text numbers, const Session& session) {
  const auto [count, level] = split_at(numbers, numbers.find(' '));
  std::uint32_t newest = 0;
  for (const v1::Member& member : session.room()->members()) newest = std::max(newest, member.id());
  return {requests::add_bot(
              level.empty() ? default_bot_level
                            : number_in(level, min_bot_level, max_bot_level, "a bot's level"),
              0, count.empty() ? 1 : number_in(count, 1, max_seats, "the number of bots")),
          [newest](const v1::RoomState& room) {
            return std::ranges::any_of(room.members(), [&](const v1::Member& member) {
              return member.id() > newest && member.bot_level() > 0;
            });
          }};
}

HostCommand parse_kick(Text name, const Session& session) {
  const std::uint32_t id = member_id(session, name);
  return {requests::kick(id), member_passes(id, [](const v1::Member&) { return false; })};
}

HostCommand parse_team(Text words, const Session& session) {
  const auto [name, number] = split_at(words, words.rfind(' '));
  const int team = number_in(number, 1, max_teams, "the team after the name");
  const std::uint32_t id = member_id(session, name);
  return {requests::set_team(id, team),
          member_passes(id, [team](const auto& one) { return std::cmp_equal(one.team(), team); })};
}

HostCommand parse_handicap(Text words, const Session& session) {
  const auto [name, number] = split_at(words, words.rfind(' '));
  const int percent = number_in(number, 0, max_attack_percent, "the percentage after the name");
  const std::uint32_t id = member_id(session, name);
  return {requests::set_attack_percent(id, percent), member_passes(id, [percent](const auto& one) {
            return std::cmp_equal(one.attack_percent(), percent);
          })};
}

HostCommand parse_hand_over(Text name, const Session& session) {
  const std::uint32_t id = member_id(session, name);
  return {requests::hand_over(id), [id](const v1::RoomState& room) { return room.host() == id; }};
}

HostCommand parse_start(Text /*nothing*/, const Session& session) {
  require_no_match(session);
  return {requests::start_match(), [](const v1::RoomState& room) { return room.playing(); }};
}

HostCommand parse_abort(Text /*nothing*/, const Session& /*session*/) {
  return {.request = requests::abort_match(), .then = HostCommand::Then::await_result};
}

HostCommand parse_wait(Text name, const Session& /*session*/) {
  if (name.empty()) return {.then = HostCommand::Then::await_result};
  return {.has_effect = [awaited = std::string(name)](const v1::RoomState& room) {
    return find_member(room, awaited) != nullptr;
  }};
}

HostCommand parse_invite(Text word, const Session& /*session*/) {
  if (!word.empty() && lower_case(word) != "revoke")
    throw BadCommand("invite takes nothing or revoke, not " + quoted_word(word));
  return {.request = requests::get_invite(!word.empty()), .then = HostCommand::Then::print_links};
}

HostCommand parse_quit(Text /*nothing*/, const Session& /*session*/) {
  return {.then = HostCommand::Then::quit};
}

struct Verb {
  Text name;
  Text operands;  // In brackets if they may be left out.
  Text description;
  HostCommand (*read)(Text operands, const Session&) = nullptr;
  bool is_for_host = true;
};

constexpr std::array verbs{
    Verb{"say", "TEXT", "Chat", parse_say, false},
    Verb{"set", "KEY=VALUE...", "Change settings", parse_set},
    Verb{"preset", "NAME", "Replace the rules", parse_preset},
    Verb{"format", "FORMAT", "free-for-all, teams or royale", parse_format},
    Verb{"first-to", "N", "The rounds that win a match", parse_first_to},
    Verb{"seats", "N", "The most players in a match", parse_seats},
    Verb{"delay", "SECONDS", "How far behind spectators are", parse_delay},
    Verb{"rated", "on|off", "Whether duels change ratings, and are public", parse_rated},
    Verb{"quick-play", "on|off", "Whether quick play may seat people here", parse_quick_play},
    Verb{"keys-only", "on|off", "Whether guests are kept out", parse_keys_only},
    Verb{"password", "[TEXT]", "Set the password, or remove it", parse_password},
    Verb{"invite", "[revoke]", "Print the room's links, or replace them with new ones",
         parse_invite, false},
    Verb{"bot", "[COUNT [LEVEL]]", "Seat bots that the server runs", parse_bot},
    Verb{"kick", "NAME", "Remove a person or a bot", parse_kick},
    Verb{"team", "NAME N", "Put a player on a team", parse_team},
    Verb{"handicap", "NAME PERCENT", "Scale the rows that a player sends", parse_handicap},
    Verb{"hand-over", "NAME", "Make somebody else the host", parse_hand_over},
    Verb{"start", "", "Start with everyone seated, ready or not", parse_start},
    Verb{"abort", "", "Stop the match", parse_abort},
    Verb{"wait", "[NAME]", "Wait until a match ends, or somebody is here", parse_wait, false},
    Verb{"quit", "", "Leave the room", parse_quit, false},
};

const Verb& verb_named(Text name) {
  std::vector<Text> names;
  for (const Verb& verb : verbs) {
    if (verb.name == lower_case(name)) return verb;
    names.push_back(verb.name);
  }
  throw BadCommand("unknown order " + quoted_word(name) + "; the orders are " + listed(names));
}

}  // namespace

HostCommand parse_host_command(std::string line, const Session& session) {
  line = std::string(without_byte_order_mark(line));
  std::ranges::replace_if(line, [](char letter) { return letter == '\t' || letter == '\r'; }, ' ');
  const std::size_t start = line.find_first_not_of(' ');
  if (start == std::string::npos || line[start] == '#') return {};

  line = clean_text(line, max_command_characters, "an order");
  const auto [name, operands] = split_at(line, line.find(' '));
  const Verb& verb = verb_named(name);
  if (!verb.operands.starts_with('[') && operands.empty() != verb.operands.empty()) {
    throw BadCommand(
        fmt::format("{} takes {}", verb.name, verb.operands.empty() ? "nothing" : verb.operands));
  }
  if (verb.is_for_host && !session.is_host()) throw BadCommand("only the room's host can do that");
  return verb.read(operands, session);
}

std::string host_commands_help() {
  Table rows;
  for (const Verb& verb : verbs) {
    rows.push_back(
        {fmt::format("  {} {}", verb.name, verb.operands), std::string(verb.description)});
  }
  return aligned(rows);
}

}  // namespace linefall::client
