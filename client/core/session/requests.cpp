#include "client/core/session/requests.hpp"

#include "common/rules/rules.hpp"
#include "common/wire/limits.hpp"

namespace linefall::client::requests {
namespace {

Message with_empty_body(auto make_body) {
  Message message;
  (message.*make_body)();
  return message;
}

}  // namespace

Message hello(const std::string& name, const std::string& server_password,
              const std::string& view_token) {
  Message message;
  v1::Hello& greeting = *message.mutable_hello();
  greeting.set_min_protocol_version(oldest_protocol_version);
  greeting.set_max_protocol_version(newest_protocol_version);
  greeting.add_rules_versions(rules_version);
  greeting.set_name(name);
  greeting.set_password(server_password);
  greeting.set_view_token(view_token);
  return message;
}

Message list_rooms() { return with_empty_body(&Message::mutable_list_rooms); }

Message create_room(const std::string& room, const v1::RoomSetup& setup,
                    const std::string& password, v1::Role role) {
  Message message;
  v1::CreateRoom& create = *message.mutable_create_room();
  create.set_room(room);
  *create.mutable_setup() = setup;
  create.set_password(password);
  create.set_role(role);
  return message;
}

Message join_room(const std::string& room, v1::Role role, const std::string& password,
                  const std::optional<v1::RoomSetup>& create_if_missing,
                  const std::string& invite) {
  Message message;
  v1::JoinRoom& join = *message.mutable_join_room();
  join.set_room(room);
  join.set_role(role);
  join.set_password(password);
  join.set_invite(invite);
  if (create_if_missing) *join.mutable_create_if_missing() = *create_if_missing;
  return message;
}

Message configure_room(const v1::RoomSetup& setup, const std::optional<std::string>& password) {
  Message message;
  *message.mutable_configure_room()->mutable_setup() = setup;
  if (password) message.mutable_configure_room()->set_password(*password);
  return message;
}

Message quick_play() { return with_empty_body(&Message::mutable_quick_play); }

Message resume_seat(const v1::Joined& seat) {
  Message message;
  message.mutable_resume_seat()->set_room(seat.room());
  message.mutable_resume_seat()->set_token(seat.token());
  return message;
}

Message leave_room() { return with_empty_body(&Message::mutable_leave_room); }

Message set_ready(bool ready) {
  Message message;
  message.mutable_set_ready()->set_ready(ready);
  return message;
}

Message set_role(v1::Role role) {
  Message message;
  message.mutable_set_role()->set_role(role);
  return message;
}

Message get_invite(bool revoke) {
  Message message;
  message.mutable_get_invite()->set_revoke(revoke);
  return message;
}

Message say(const std::string& text) {
  Message message;
  message.mutable_say()->set_text(text);
  return message;
}

Message set_aim(v1::Strategy strategy, int seat) {
  Message message;
  message.mutable_set_aim()->set_strategy(strategy);
  message.mutable_set_aim()->set_seat(seat);
  return message;
}

Message add_bot(int level, int milli_pps, int count) {
  Message message;
  message.mutable_add_bot()->set_level(level);
  message.mutable_add_bot()->set_milli_pps(milli_pps);
  message.mutable_add_bot()->set_count(count);
  return message;
}

Message set_team(std::uint32_t member, int team) {
  Message message;
  message.mutable_arrange_player()->set_member(member);
  message.mutable_arrange_player()->set_team(team);
  return message;
}

Message set_attack_percent(std::uint32_t member, int percent) {
  Message message;
  message.mutable_arrange_player()->set_member(member);
  message.mutable_arrange_player()->set_attack_percent(percent);
  return message;
}

Message kick(std::uint32_t member) {
  Message message;
  message.mutable_kick()->set_member(member);
  return message;
}

Message hand_over(std::uint32_t member) {
  Message message;
  message.mutable_hand_over()->set_member(member);
  return message;
}

Message start_match() { return with_empty_body(&Message::mutable_start_match); }

Message abort_match() { return with_empty_body(&Message::mutable_abort_match); }

Message set_paused(bool paused) {
  Message message;
  message.mutable_set_paused()->set_paused(paused);
  return message;
}

bool is_records_query(std::uint32_t kind) {
  return kind == Message::kListMatches || kind == Message::kGetReplay ||
         kind == Message::kGetPlayerRecord || kind == Message::kGetLeaderboard;
}

}  // namespace linefall::client::requests
