// linefall-cli: declares the commands and their flags, and runs the one that was asked for.

#include <CLI/CLI.hpp>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "client/cli/arguments.hpp"
#include "client/cli/commands.hpp"
#include "client/link/profile.hpp"
#include "client/questions/attack.hpp"
#include "client/questions/scenario.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_usage = 2;
constexpr int max_matches = 1'000'000;

void add_common_flags(CLI::App& command, Arguments& arguments) {
  command.add_flag("--json", arguments.json, "Print results as lines of JSON");
  command.add_option("--profile", arguments.profile, "The folder with your key and pinned servers")
      ->type_name("DIR");
}

void add_server_flags(CLI::App& command, Arguments& arguments) {
  command.add_option("--server", arguments.server, "The server; its port is 7450 unless given")
      ->type_name("HOST[:PORT]")
      ->required();
  command.add_option("--trust-key", arguments.trusted_key, "Accept this server key and no other")
      ->type_name("HEX");
  add_common_flags(command, arguments);
}

void add_room_flags(CLI::App& command, Arguments& arguments) {
  add_server_flags(command, arguments);
  command.add_option("--room", arguments.room, "The room's name")->required();
  command.add_option("--name", arguments.name, "The name that others see");
  command.add_option("--matches", arguments.matches, "Leave after this many")
      ->check(CLI::Range(1, max_matches));
}

void add_bot_flags(CLI::App& command, Arguments& arguments) {
  add_room_flags(command, arguments);
  command.add_option("--level", arguments.level, "How well it plays")
      ->check(CLI::Range(min_bot_level, max_bot_level));
  command.add_option("--pps", arguments.pps, "Pieces a second; by default the level's own pace");
  command.add_option("--preset", arguments.preset, "For a new room: its rules");
  command.add_option("--set", arguments.changes, "For a new room: a setting to change")
      ->type_name("KEY=VALUE")
      ->default_str("");
  command.add_option("--players", arguments.players, "For a new room: start with this many")
      ->check(CLI::Range(2, max_seats));
}

void declare_commands(CLI::App& app, Arguments& arguments) {
  app.set_version_flag("--version", "linefall-cli " LINEFALL_VERSION);
  app.option_defaults()->always_capture_default();
  app.require_subcommand(0, 1);
  add_common_flags(*app.add_subcommand("demo", "Watch two bots on a server of its own"), arguments);
  add_server_flags(*app.add_subcommand("rooms", "List a server's rooms"), arguments);
  add_bot_flags(*app.add_subcommand("bot", "Play in a room, making it if need be"), arguments);
  add_room_flags(*app.add_subcommand("watch", "Wait for a room and draw its boards"), arguments);
  add_common_flags(*app.add_subcommand("key", "Print a profile's public identity"), arguments);
  app.add_subcommand("scenario", "Run a board for each line of JSON on standard input");
  app.add_subcommand("attack", "Work out the attacks for each line of JSON on standard input");
}

Console::Style style_for(const Arguments& arguments) {
  if (arguments.json) return Console::Style::json;
  return isatty(fileno(stdout)) != 0 ? Console::Style::terminal : Console::Style::piped;
}

int run_command(const std::string& command, const Arguments& arguments) {
  if (command == "scenario") return answer_scenarios(std::cin, std::cout);
  if (command == "attack") return answer_attacks(std::cin, std::cout);

  Console console(std::cout, std::cerr, style_for(arguments));
  if (command == "demo") {
    run_demo(arguments.profile_dir(), console);
  } else if (command == "rooms") {
    list_rooms(arguments.link_options("visitor"), console);
  } else if (command == "bot") {
    attend_room(arguments.link_options("bot"), arguments.bot_plan(), console);
  } else if (command == "watch") {
    attend_room(arguments.link_options("watcher"), arguments.spectator_plan(), console);
  } else {
    const Profile profile(arguments.profile ? *arguments.profile_dir() : default_profile_dir());
    console.show_identity(profile.credentials().fingerprint());
  }
  return 0;
}

int run(int argc, char** argv) {
  CLI::App app("The headless client of Linefall, a multiplayer falling-block game.",
               "linefall-cli");
  Arguments arguments;
  declare_commands(app, arguments);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : exit_usage;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return exit_usage;
  }
  return run_command(app.get_subcommands().front()->get_name(), arguments);
}

int complain(const std::exception& error, int status) {
  std::cerr << "linefall-cli: " << printable(error.what()) << '\n';
  return status;
}

}  // namespace
}  // namespace linefall::client

int main(int argc, char** argv) {
  using namespace linefall::client;
  try {
    return run(argc, argv);
  } catch (const std::invalid_argument& error) {
    return complain(error, exit_usage);
  } catch (const std::exception& error) {
    return complain(error, exit_failure);
  }
}
