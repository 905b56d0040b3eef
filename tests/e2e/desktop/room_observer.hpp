// Watches a room over a link of its own, to learn what the server made of a window's input.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>

#include "client/core/session/requests.hpp"
#include "client/net/server_link.hpp"
#include "tests/support/process.hpp"

namespace linefall::test {

inline v1::RoomSetup practice_setup() {
  v1::RoomSetup setup;
  v1::Setting& mode = *setup.mutable_rules()->add_settings();
  mode.set_name("mode");
  mode.set_value("practice");
  return setup;
}

class RoomObserver {
 public:
  RoomObserver(const std::string& server, const std::string& room,
               const std::optional<v1::RoomSetup>& create_if_missing = {})
      : link_({.server = server, .name = "observer"}) {
    request(client::requests::join_room(room, v1::ROLE_SPECTATOR, {}, create_if_missing));
  }

  void request(const v1::ClientMessage& message) {
    link_.with_session([&](client::Session& session) { session.request(message); });
  }

  bool sees(const std::function<bool(const client::Session&)>& condition) {
    return eventually([&] {
      bool holds = false;
      link_.with_session(
          [&](client::Session& session) { holds = session.room() && condition(session); });
      return holds;
    });
  }

  bool receives_chat(const std::string& text) {
    const auto is_that_line = [&](const client::Notice& notice) {
      const auto* line = std::get_if<v1::ChatLine>(&notice);
      return line != nullptr && line->text() == text;
    };
    return eventually([&] {
      bool has_heard = false;
      link_.with_session([&](client::Session& session) {
        has_heard = std::ranges::any_of(session.take_notices(), is_that_line);
      });
      return has_heard;
    });
  }

 private:
  client::ServerLink link_;
};

}  // namespace linefall::test
