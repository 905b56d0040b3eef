// The subcommands of `linefall-cli admin`. Only for command_line.cpp: CLI11 is slow to compile.
#pragma once

#include <CLI/CLI.hpp>

#include "linefall/v1/admin.pb.h"

namespace linefall::client {

inline void declare_kick_or_ban(CLI::App& command, bool bans, v1::AdminOrder& order) {
  command.add_option("who")
      ->description("#ID from the list, an identity, an address or a name")
      ->required();
  command.add_option("--reason")->description("Shown to them")->type_name("TEXT");
  if (bans)
    command.add_flag("--address")->description("Also ban their address, for keys and guests alike");
  command.callback([&command, bans, &order] {
    v1::AdminOrder::Expel& expel = *order.mutable_expel();
    expel.set_who(command.get_option("who")->as<std::string>());
    expel.set_reason(command.get_option("--reason")->as<std::string>());
    expel.set_ban(bans);
    expel.set_ban_address(bans && command.count("--address") > 0);
  });
}

inline void declare_pin(CLI::App& command, bool unpins, v1::AdminOrder& order) {
  const auto fill = [unpins, &order](const std::string& match_id) {
    order.mutable_pin()->set_match_id(match_id);
    order.mutable_pin()->set_unpin(unpins);
  };
  command.add_option_function<std::string>("match", fill, "The match's ID")->required();
}

// Parsing fills `order`.
inline void declare_admin_orders(CLI::App& admin, v1::AdminOrder& order) {
  admin.require_subcommand(1);
  // So that --server may come before the order or after it.
  const auto add = [&](const char* name, const char* description) {
    return admin.add_subcommand(name, description)->fallthrough();
  };
  const auto add_with_text = [&](const char* name, const char* description, const char* text,
                                 std::string* (v1::AdminOrder::*field)()) {
    add(name, description)
        ->add_option_function<std::string>(
            text, [&order, field](const std::string& value) { *(order.*field)() = value; })
        ->required();
  };
  add("list", "List who is connected, and the bans")->callback([&order] { order.mutable_list(); });
  add_with_text("announce", "Tell everyone something", "text", &v1::AdminOrder::mutable_announce);
  declare_kick_or_ban(*add("kick", "Disconnect someone, who may come back"), false, order);
  declare_kick_or_ban(*add("ban", "Disconnect someone, and keep them out"), true, order);
  add_with_text("unban", "Lift the ban on an identity or an address", "subject",
                &v1::AdminOrder::mutable_unban);
  add_with_text("close", "Close a room", "room", &v1::AdminOrder::mutable_close_room);
  add("reload", "Read the configuration, certificate, presets and bans again")->callback([&order] {
    order.mutable_reload();
  });
  declare_pin(*add("pin", "Keep a match's replay however full the store gets"), false, order);
  declare_pin(*add("unpin", "Let a pinned replay be evicted again"), true, order);
}

}  // namespace linefall::client
