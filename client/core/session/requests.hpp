// Builds the messages that a program hands to Session::request. client.proto explains each.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "linefall/v1/client.pb.h"
#include "linefall/v1/server.pb.h"

namespace linefall::client::requests {

using Message = v1::ClientMessage;

// Offers every version that this build knows. A Session sends its own.
Message hello(const std::string& name, const std::string& server_password = {},
              const std::string& view_token = {});

Message list_rooms();
Message create_room(const std::string& room, const v1::RoomSetup& setup,
                    const std::string& password = {}, v1::Role role = v1::ROLE_PLAYER);
Message join_room(const std::string& room, v1::Role role, const std::string& password = {},
                  const std::optional<v1::RoomSetup>& create_if_missing = {},
                  const std::string& invite = {});
Message quick_play();
Message resume_seat(const v1::Joined& seat);

Message leave_room();
Message set_ready(bool ready);
Message set_role(v1::Role role);
Message say(const std::string& text);
Message get_invite(bool revoke = false);
Message set_aim(v1::Strategy strategy, int seat = 0);

Message configure_room(const v1::RoomSetup& setup, const std::optional<std::string>& password = {});
Message add_bot(int level, int milli_pps = 0, int count = 1);
Message set_team(std::uint32_t member, int team);
Message set_attack_percent(std::uint32_t member, int percent);
Message kick(std::uint32_t member);
Message hand_over(std::uint32_t member);
Message start_match();
Message abort_match();
Message set_paused(bool paused);

// `kind` is a message's `body_case`, or an error's `request`.
bool is_records_query(std::uint32_t kind);

}  // namespace linefall::client::requests
