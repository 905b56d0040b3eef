#include "common/wire/framing.hpp"

#include <fmt/core.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/stubs/common.h>

#if GOOGLE_PROTOBUF_VERSION >= 4022000  // From version 22, Protobuf logs through Abseil.
#include <absl/log/globals.h>
#else
#include <google/protobuf/stubs/logging.h>
#endif

#include <tuple>

#include "common/wire/wire_error.hpp"

namespace linefall {
namespace {

using google::protobuf::io::CodedInputStream;
using google::protobuf::io::CodedOutputStream;

constexpr std::size_t max_length_bytes = 5;

}  // namespace

Frame frame_of(const google::protobuf::MessageLite& message, Frame::Kind kind) {
  const auto length = static_cast<std::uint32_t>(message.ByteSizeLong());
  std::string bytes(CodedOutputStream::VarintSize32(length) + length, '\0');
  auto* const start = reinterpret_cast<std::uint8_t*>(bytes.data());
  std::ignore = message.SerializeWithCachedSizesToArray(
      CodedOutputStream::WriteVarint32ToArray(length, start));
  return {std::make_shared<const std::string>(std::move(bytes)), kind};
}

void parse_payload(std::string_view payload, google::protobuf::MessageLite& message) {
  // Protobuf would print a line for each bad string, which lets a stranger fill the log.
#if GOOGLE_PROTOBUF_VERSION >= 4022000
  [[maybe_unused]] static const bool is_silenced = [] {
    absl::SetMinLogLevel(absl::LogSeverityAtLeast::kFatal);
    return true;
  }();
#else
  static const google::protobuf::LogSilencer silencer;
#endif
  if (!message.ParseFromArray(payload.data(), static_cast<int>(payload.size()))) {
    throw WireError(fmt::format("a frame is not a valid {}, or holds text that is not UTF-8",
                                message.GetTypeName()));
  }
}

void FrameReader::append(std::string_view bytes) {
  buffer_.erase(0, consumed_);
  consumed_ = 0;
  buffer_.append(bytes);
}

std::optional<std::string_view> FrameReader::next() {
  const std::string_view unread = std::string_view(buffer_).substr(consumed_);
  const std::string_view head = unread.substr(0, max_length_bytes);
  CodedInputStream input(reinterpret_cast<const std::uint8_t*>(head.data()),
                         static_cast<int>(head.size()));
  std::uint64_t length = 0;
  if (!input.ReadVarint64(&length)) {
    if (head.size() < max_length_bytes) return std::nullopt;
    throw WireError("a frame's length is not a varint of at most 5 bytes");
  }
  if (length > max_payload_bytes_) {
    throw WireError(
        fmt::format("a frame of {} bytes is over the limit of {}", length, max_payload_bytes_));
  }
  const std::size_t start = input.CurrentPosition();
  if (unread.size() < start + length) return std::nullopt;
  consumed_ += start + length;
  return unread.substr(start, static_cast<std::size_t>(length));
}

}  // namespace linefall
