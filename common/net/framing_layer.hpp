// A layer between TLS and the game's frames, such as WebSocket.
#pragma once

#include <string>
#include <string_view>

namespace linefall::net {

class FramingLayer {
 public:
  virtual ~FramingLayer() = default;

  // The payload in these bytes, which may be split anywhere.
  virtual std::string decode(std::string_view bytes) = 0;
  // The payload, which may be empty, with whatever the layer has to say itself.
  virtual std::string encode(std::string_view payload, bool is_last) = 0;
  // The other end has closed the layer, or has broken its rules.
  virtual bool has_ended() const = 0;
};

}  // namespace linefall::net
