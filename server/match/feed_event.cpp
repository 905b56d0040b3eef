#include "server/match/feed_event.hpp"

#include "common/wire/view_wire.hpp"

namespace linefall::server {

v1::ServerMessage feed_message(const BoardFeed& feed, const Well& well) {
  v1::ServerMessage message;
  v1::Feed& out = *message.mutable_feed();
  out.set_seat(feed.seat);
  out.set_next_tick(feed.next_tick);
  for (const BoardDiff& diff : feed.diffs) to_wire(diff, well, *out.add_diffs());
  return message;
}

BoardFeed feed_from(const v1::Feed& feed, const Well& well) {
  BoardFeed read{static_cast<int>(feed.seat()), static_cast<Tick>(feed.next_tick())};
  for (const v1::Diff& diff : feed.diffs()) read.diffs.push_back(from_wire(diff, well));
  return read;
}

}  // namespace linefall::server
