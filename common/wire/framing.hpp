// Frames: each Protobuf message travels behind its length, as a varint.
#pragma once

#include <google/protobuf/message_lite.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace linefall {

// An encoded message with its length. It is encoded once, and shared by every socket that sends it.
struct Frame {
  enum class Kind : std::uint8_t {
    essential,
    feed,     // Keyframes can stand in for it, so a slow reader may lose it.
    refresh,  // The keyframes that stand in for all the feed before them.
    spare,    // Keyframes that go out only to a reader who has lost the feed before them.
    state,    // A RoomState, which replaces one that is still queued.
  };

  std::shared_ptr<const std::string> bytes;
  Kind kind = Kind::essential;
};

Frame frame_of(const google::protobuf::MessageLite& message,
               Frame::Kind kind = Frame::Kind::essential);

// Throws WireError if `payload` is not such a message.
void parse_payload(std::string_view payload, google::protobuf::MessageLite& message);

// Cuts a stream of bytes into the frames' payloads, however the reads were split or merged.
class FrameReader {
 public:
  explicit FrameReader(std::size_t max_payload_bytes) : max_payload_bytes_(max_payload_bytes) {}

  void append(std::string_view bytes);
  // Valid until the next `append`. Throws WireError as soon as a length is over the limit.
  std::optional<std::string_view> next();

 private:
  std::size_t max_payload_bytes_;
  std::string buffer_;
  std::size_t consumed_ = 0;
};

}  // namespace linefall
