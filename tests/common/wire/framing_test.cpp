#include "common/wire/framing.hpp"

#include <gmock/gmock.h>

#include "common/wire/limits.hpp"
#include "common/wire/send_queue.hpp"
#include "common/wire/wire_error.hpp"
#include "linefall/v1/client.pb.h"

namespace linefall {
namespace {

Frame chat_frame(std::size_t length) {
  v1::ClientMessage message;
  message.mutable_say()->set_text(std::string(length, 'x'));
  return frame_of(message);
}

TEST(FrameReader, FindsTheSameFramesHoweverTheBytesAreSplit) {
  const std::vector<std::size_t> lengths{0, 1, 123, 124, 125, 9000};
  std::string stream;
  for (const std::size_t length : lengths) stream += *chat_frame(length).bytes;
  for (const std::size_t piece : {1, 2, 7, 128, 100'000}) {
    FrameReader reader(max_client_frame_bytes);
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < stream.size(); at += piece) {
      reader.append(std::string_view(stream).substr(at, piece));
      while (const auto payload = reader.next()) {
        v1::ClientMessage message;
        parse_payload(*payload, message);
        found.push_back(message.say().text().size());
      }
    }
    EXPECT_EQ(found, lengths) << piece;
  }
}

TEST(FrameReader, RefusesALengthOverTheLimitBeforeItsPayloadComes) {
  FrameReader at_limit(100);
  at_limit.append(std::string(1, 100));
  EXPECT_FALSE(at_limit.next());
  FrameReader over_limit(100);
  over_limit.append(std::string(1, 101));
  EXPECT_THROW(over_limit.next(), WireError);
}

Frame sized(std::size_t bytes, Frame::Kind kind, char filler) {
  return {std::make_shared<const std::string>(bytes, filler), kind};
}

using Verdict = SendQueue::Verdict;

Verdict push(SendQueue& queue, Frame::Kind kind, char filler, std::size_t bytes = 1) {
  return queue.push(std::array{sized(bytes, kind, filler)});
}

TEST(SendQueue, SwapsABacklogOfFeedForARefreshAndKeepsTheRestInOrder) {
  SendQueue queue;
  push(queue, Frame::Kind::essential, 'a');
  EXPECT_EQ(push(queue, Frame::Kind::feed, 'x', max_feed_backlog_bytes), Verdict::fine);
  push(queue, Frame::Kind::essential, 'b');
  EXPECT_EQ(push(queue, Frame::Kind::feed, 'x'), Verdict::fell_behind);
  push(queue, Frame::Kind::feed, 'x');
  push(queue, Frame::Kind::refresh, 'c');
  push(queue, Frame::Kind::feed, 'd');
  std::string bytes;
  queue.take(bytes);
  EXPECT_EQ(bytes, "abcd");
  EXPECT_TRUE(queue.empty());
  EXPECT_EQ(push(queue, Frame::Kind::feed, 'x', max_feed_backlog_bytes + 1), Verdict::fell_behind);
}

TEST(SendQueue, GivesUpOnAReaderThatTakesNothing) {
  SendQueue feed;
  push(feed, Frame::Kind::feed, 'x', max_feed_backlog_bytes + 1);
  push(feed, Frame::Kind::refresh, 'r');
  EXPECT_EQ(push(feed, Frame::Kind::feed, 'x', max_feed_backlog_bytes + 1), Verdict::overflowed);
  SendQueue essential;
  EXPECT_EQ(push(essential, Frame::Kind::essential, 'x', max_send_queue_bytes + 1),
            Verdict::overflowed);
}

}  // namespace
}  // namespace linefall
