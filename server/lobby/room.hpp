// A room: its members and its match. It takes messages and the time, and fills an outbox.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "linefall/v1/client.pb.h"
#include "server/lobby/bot_quota.hpp"
#include "server/lobby/lineup.hpp"
#include "server/lobby/lobby_options.hpp"
#include "server/lobby/rate_limit.hpp"
#include "server/lobby/requests.hpp"
#include "server/lobby/roster.hpp"
#include "server/match/audience.hpp"
#include "server/match/match.hpp"

namespace linefall::server {

// What a room is made from.
struct Charter {
  std::string name;
  Setup setup;
  std::string password;
  std::string makers_address;
};

struct Admission {
  Visitor visitor;
  std::string password;
  bool wants_to_play = true;
  bool is_ready = false;
};

// To a seat that is held.
struct Claim {
  std::string token;
  std::string identity;
};

class Room {
 public:
  Room(Charter charter, const LobbyOptions& options, const CurrentPolicy& policy,
       BotQuota& bot_quota, const KeyedRandom& random);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  bool opens_to(const std::string& password) const;
  // Both throw Refusal.
  MemberId admit(const Admission& admission, Time now);
  MemberId resume(const Claim& claim, Time now);

  void receive(MemberId from, const v1::ClientMessage& message, Time now);
  void lose_connection(MemberId id, Time now);
  void refresh(MemberId id) { audience_.broadcast_of(id).refresh(id); }
  // False from the moment of leaving, which the outbox tells only at the next flush.
  bool has_member(MemberId id) const { return roster_.has(id); }
  void hear(BotAddress to, Answer answer);

  // Ends any match, with no winner unless it already has one.
  void cut_match_short(Time now);
  // No match starts from now on.
  void drain();
  // Tells all but those who are still watching it, behind the delay, how saving a match went.
  void announce_saving(const v1::ServerMessage& outcome, bool was_public);

  // Moves the match on, and hands over all that has gathered since the last flush.
  Outbox flush(Time now);
  // Whether something will happen here even if no message comes.
  bool needs_flushes() const;
  bool is_playing() const { return match_.has_value(); }
  // Call it once, on closing the room: its bots count against the quota until then.
  void give_back_bots() { bot_quota_.give_back(charter_.makers_address, roster_.bots()); }
  bool is_deserted() const { return !roster_.has_people(); }

  const std::string& name() const { return charter_.name; }
  bool is_listed() const { return !charter_.setup.unlisted; }
  bool is_public() const { return is_listed() && charter_.password.empty(); }
  v1::RoomSummary summary() const;
  std::optional<Scoreboard> scoreboard() const;

 private:
  void dispatch(MemberId from, const v1::ClientMessage& message, Time now);
  void dispatch_room_change(Member& from, const v1::ClientMessage& message, Time now);
  void welcome(const Member& member);
  void dismiss(MemberId id, v1::LeaveReason reason);
  void set_role(Member& member, bool plays, Time now);
  void say(const Member& member, const std::string& text);
  void release_held_seats(Time now);
  v1::ServerMessage state_message() const;
  void send_to_all(const v1::ServerMessage& message);

  // In room_match.cpp.
  void start(std::vector<Entrant> entrants, Time now);
  void flush_match(Time now);
  void end_match(Time rest_until);

  // In room_host.cpp: what the host may order.
  void obey_host(const v1::ClientMessage& order, Time now);
  void configure(const v1::ConfigureRoom& order);
  void add_bots(const v1::AddBot& order, Time now);
  void arrange(const v1::ArrangePlayer& order, bool is_from_host);
  void kick(MemberId id, Time now);
  void hand_over(MemberId id);
  void start_now(Time now);
  void set_paused(bool paused, Time now);
  void abort(Time now);

  Charter charter_;
  const LobbyOptions& options_;
  const CurrentPolicy& policy_;
  BotQuota& bot_quota_;
  KeyedRandom random_;
  Outbox outbox_;
  Roster roster_{options_.archive};
  Lineup lineup_;
  Audience audience_{outbox_};
  std::optional<Match> match_;
  std::uint32_t last_round_id_ = 0;
  std::string last_public_match_;
  std::set<std::string> kicked_identities_;
  RateLimit aborts_{abort_interval, max_abort_burst};
  bool has_changed_ = false;
  bool is_draining_ = false;
};

}  // namespace linefall::server
