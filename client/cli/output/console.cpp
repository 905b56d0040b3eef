#include "client/cli/output/console.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/cli/commands/command_failed.hpp"
#include "client/cli/output/board_text.hpp"
#include "client/cli/output/json_lines.hpp"
#include "client/cli/output/room_log.hpp"
#include "client/cli/output/summaries.hpp"
#include "client/cli/output/terminal_text.hpp"
#include "common/rules/settings.hpp"
#include "common/text/text.hpp"
#include "common/wire/enum_words.hpp"
#include "common/wire/rules_wire.hpp"

namespace linefall::client {
namespace {

constexpr std::string_view clear_screen = "\x1b[2J";
constexpr std::string_view cursor_home = "\x1b[H";
constexpr std::string_view clear_rest_of_line = "\x1b[K";
constexpr Tick chat_ticks = 5 * ticks_per_second;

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

}  // namespace

void Console::print_message(std::string_view text) {
  end_picture();
  messages_ << printable(text) << '\n';
}

void Console::show_chat(const std::string& line) {
  if (style_ == Style::terminal) {
    // If the terminal wrapped it, its author could choose what starts the next row.
    for (const std::string& row : wrapped(line, picture_columns - 1)) print_message(row);
  } else {
    print_message(line);
  }
  chat_ = without_trailing_spaces(fitted(line, picture_columns - 1));
  chat_tick_ = pictured_tick_;
}

void Console::show_round(const RoundView& round) {
  if (round.tick < 0 && style_ == Style::piped) pictured_tick_ = 0;
  const bool is_due = round.tick >= pictured_tick_ + ticks_between_pictures;
  if (!round.result && (style_ == Style::terminal || is_due)) draw(round);
}

void Console::show_final_boards(const RoundView& round) {
  draw(round);
  end_picture();
}

void Console::show_result(const MatchFinished& match, const LinkStatus& link) {
  print(style_ == Style::json ? match_json(match, link) + '\n' : match_summary(match.last_round));
}

void Console::show_rooms(const v1::RoomList& list) {
  if (list.rooms().empty()) {
    print_message("No rooms are listed.");
  } else if (style_ == Style::json) {
    for (const v1::RoomSummary& room : list.rooms()) print(room_json(room) + '\n');
  } else {
    print(room_table(list));
  }
}

void Console::show_presets(const v1::Welcome& welcome) {
  if (style_ == Style::json) {
    for (const v1::Rules& preset : welcome.presets()) print(preset_json(preset) + '\n');
  } else {
    print(preset_table(welcome));
  }
}

void Console::show_settings() {
  if (style_ == Style::json) {
    for (const Setting& setting : all_settings()) print(setting_json(setting) + '\n');
  } else {
    print(setting_table());
  }
}

void Console::show_invitation(const Link& link) {
  const auto text = [&](Link::To to) { return to_string(leading_to(link, to)); };
  print(style_ == Style::json
            ? invitation_json(link) + '\n'
            : "Play:    " + text(Link::To::seat) + "\nWatch:   " + text(Link::To::watch) +
                  "\nOverlay: " + text(Link::To::overlay) + '\n');
}

void Console::show_identity(const std::string& identity) {
  print((style_ == Style::json ? identity_json(identity) : identity) + '\n');
}

void Console::end_picture() {
  if (!picture_.empty()) results_ << '\n' << std::flush;
  picture_.clear();
}

void Console::draw(const RoundView& round) {
  pictured_tick_ = round.tick;
  std::string text;
  if (style_ == Style::piped) {
    for (const std::string& line : draw_round(round, ColourMode::plain)) text += line + '\n';
    print(text + '\n');
  } else if (style_ == Style::terminal) {
    std::vector<std::string> picture = draw_round(round, ColourMode::colour);
    if (round.result || round.tick < chat_tick_ || round.tick >= chat_tick_ + chat_ticks)
      chat_.clear();
    if (!chat_.empty()) picture.back() = chat_;
    if (picture == picture_) return;
    if (picture.size() != picture_.size()) text += clear_screen;
    text += cursor_home;
    for (const std::string& line : picture) text.append(line).append(clear_rest_of_line) += '\n';
    text.pop_back();  // A newline on a terminal's last line would scroll it.
    print(text);
    picture_ = std::move(picture);
  }
}

// Flushed, because a script may be waiting for it while this program plays on.
void Console::print(const std::string& text) {
  if (!(results_ << text << std::flush)) throw CommandFailed("Cannot write to standard output.");
}

}  // namespace linefall::client
