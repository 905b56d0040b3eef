// Makes a client's next message from a script. Most are near enough to valid to get far.
#pragma once

#include "common/rules/tick.hpp"
#include "linefall/v1/client.pb.h"
#include "linefall/v1/server.pb.h"
#include "tests/fuzz/script.hpp"

namespace linefall::fuzz {

// What a client must know to be believed, and a fuzzer would never guess.
struct KnownState {
  v1::Joined seat;
  std::uint32_t round_id = 0;
  std::uint32_t epoch = 0;
  Time tick_zero{};
  std::uint32_t next_tick = 0;  // The first for which it has sent no input.
};

v1::ClientMessage scripted_entry(Script& script);
v1::ClientMessage scripted_room_request(Script& script);
v1::ClientMessage scripted_input(Script& script, KnownState& known, Time now);
// Any kind of message, even one not yet invented, with any bytes for a body.
std::string scripted_payload(Script& script);

}  // namespace linefall::fuzz
