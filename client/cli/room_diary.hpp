// What has changed in a room and what was said there, as sentences for a person to read.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "linefall/v1/server.pb.h"

namespace linefall::client {

// With an empty `before`, it describes the whole room.
std::vector<std::string> room_changes(const v1::RoomState& before, const v1::RoomState& after);

// "KEY=VALUE" for each setting that is not as in `base`.
std::vector<std::string> changed_settings(const v1::Rules& base, const v1::Rules& rules);

class ChatReader {
 public:
  // The lines that were added since the last call, as "<name> text".
  std::vector<std::string> read(const std::deque<v1::ChatLine>& chat);

 private:
  // Old lines drop off the front, so a count would not keep the place. A deque never moves a line.
  const v1::ChatLine* last_read_ = nullptr;
};

}  // namespace linefall::client
