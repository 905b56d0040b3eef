// Rejoins a room over a new connection: the client's seat if that is still held, else
// a room of the same name, which it makes if need be. It owns no socket or clock.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/core/session/join_retry.hpp"
#include "linefall/v1/client.pb.h"
#include "linefall/v1/server.pb.h"

namespace linefall::client {

// How long a client waits for someone else to make its room again, or for space in it.
inline constexpr Time longest_wait_for_room = std::chrono::seconds{60};

// All that a client knew of its room when the connection broke.
struct Place {
  v1::Joined seat;
  std::uint64_t run_id = 0;
  v1::RoomState room;  // Empty if the connection broke before it came.
  v1::Member me;
  std::string password;
  std::string invite;
};

// The client is in its room again.
struct Returned {
  enum class To : std::uint8_t {
    its_place,     // Its seat, or for a spectator the audience.
    the_audience,  // It had a seat, and came too late for it.
    a_new_room,    // Of the same name.
  };
  To to = To::its_place;
};

class Rejoiner {
 public:
  explicit Rejoiner(Place place) : place_(std::move(place)) {}

  const Place& place() const { return place_; }

  bool is_room_gone() const { return step_ == Step::new_room; }

  // On each new connection's Welcome.
  void start(std::uint64_t run_id, Time now);
  // The request to enter the room, if one is due.
  std::optional<v1::ClientMessage> take_request(Time now);
  // Takes the reason why that request was refused. False if it cannot rejoin.
  bool on_refusal(v1::ErrorCode refusal, Time now);
  Returned::To arrival(const v1::Joined& seat) const;

 private:
  bool can_make_room() const;

  enum class Step : std::uint8_t { held_seat, old_room, new_room };

  Place place_;
  Step step_ = Step::held_seat;
  JoinRetry retry_;
  Time give_up_at_{};
};

}  // namespace linefall::client
