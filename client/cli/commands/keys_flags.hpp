// The subcommands of `linefall-cli keys`. Only for command_line.cpp: CLI11 is slow to compile.
#pragma once

#include <CLI/CLI.hpp>

#include "client/core/session/key_requests.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client {

// Protobuf refuses to send text that is not UTF-8.
inline std::string clean_option(const CLI::App& command, const std::string& name, int characters) {
  return clean_text(command.get_option(name)->as<std::string>(), characters, name);
}

// Parsing fills `request`, and throws TextError for text that cannot be sent.
inline void declare_key_requests(CLI::App& keys, v1::ClientMessage& request) {
  constexpr int longest_argument = 128;
  keys.require_subcommand(1);
  keys.get_option("--profile")->required();
  // So that --server may come before the subcommand or after it.
  const auto add = [&](const char* name, const char* description) -> CLI::App& {
    return *keys.add_subcommand(name, description)->fallthrough();
  };
  CLI::App& list = add("list", "List the player's keys");
  CLI::App& code = add("code", "Make a one-time code for another device to enter");
  CLI::App& link = add("link", "Make this profile's key a key of the player who made a code");
  CLI::App& revoke = add("revoke", "Take another key from the player, and disconnect it");
  for (CLI::App* const command : {&code, &link}) {
    command->add_option("--label")
        ->description("What the list calls this profile's key")
        ->type_name("TEXT")
        ->default_str("linefall-cli");
  }
  link.add_option("code")->description("From the other device")->required();
  link.add_flag("--leave-records")->description("Link it although it has records of its own");
  revoke.add_option("fingerprint")->description("From the list")->required();

  list.callback([&request] { request = requests::list_keys(); });
  code.callback([&request, &code] {
    request = requests::create_link_code(clean_option(code, "--label", max_key_label_characters));
  });
  link.callback([&request, &link] {
    request = requests::enter_link_code(clean_option(link, "code", longest_argument),
                                        clean_option(link, "--label", max_key_label_characters),
                                        link.count("--leave-records") > 0);
  });
  revoke.callback([&request, &revoke] {
    request = requests::revoke_key(clean_option(revoke, "fingerprint", longest_argument));
  });
}

}  // namespace linefall::client
