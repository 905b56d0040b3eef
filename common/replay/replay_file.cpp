#include "common/replay/replay_file.hpp"

#include <google/protobuf/arena.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <memory>

#include "common/config/small_file.hpp"
#include "common/rules/settings.hpp"

namespace linefall {
namespace {

constexpr std::string_view replay_signature = "LFREPLAY";
constexpr int compression_level = 9;
// Two bytes can stand for an empty message that takes over 100 in memory, so `max_replay_bytes` is
// not limit enough. The densest tapes that a server records stay under this.
constexpr std::size_t max_parsed_bytes = 12 * max_replay_bytes;

[[noreturn]] void refuse_cut_off() {
  throw ReplayError("replay.cut_off", "it is cut off: copy or download it again");
}

[[noreturn]] void refuse_contents() {
  throw ReplayError("replay.bad_contents", "it is damaged: its contents are not a replay");
}

std::size_t unless_damaged(std::size_t zstd_result) {
  if (ZSTD_isError(zstd_result) == 0) return zstd_result;
  throw ReplayError("replay.damaged", "it is damaged: {}", ZSTD_getErrorName(zstd_result));
}

std::string_view frame_in(std::string_view file) {
  if (file.empty()) throw ReplayError("replay.empty", "it is empty");
  if (replay_signature.starts_with(file)) refuse_cut_off();
  if (!file.starts_with(replay_signature))
    throw ReplayError("replay.not_one", "it is not a Linefall replay");
  const auto version = static_cast<std::uint8_t>(file[replay_signature.size()]);
  if (version == 0) throw ReplayError("replay.no_version", "it is damaged: it has no version");
  if (version > replay_format_version) {
    throw ReplayError(
        "replay.newer_format",
        "it is from a newer Linefall (format {}; this one reads {}): update this one to open it",
        version, replay_format_version);
  }
  return file.substr(replay_signature.size() + 1);
}

std::size_t content_size(std::string_view frame) {
  const std::size_t frame_bytes = ZSTD_findFrameCompressedSize(frame.data(), frame.size());
  if (ZSTD_getErrorCode(frame_bytes) == ZSTD_error_srcSize_wrong) refuse_cut_off();
  if (unless_damaged(frame_bytes) != frame.size()) {
    throw ReplayError("replay.trailing_bytes", "it is damaged: something follows its end");
  }
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size == ZSTD_CONTENTSIZE_UNKNOWN)
    throw ReplayError("replay.no_size", "it is damaged: it gives no size");
  if (size > max_replay_bytes) {
    throw ReplayError("replay.too_large_unpacked", "it is too large once unpacked: over {} MiB",
                      max_replay_bytes / 1024 / 1024);
  }
  return static_cast<std::size_t>(size);
}

std::string unpacked(std::string_view frame) {
  std::string bytes(content_size(frame), '\0');
  unless_damaged(ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()));
  return bytes;
}

// Hands a parser its input a block at a time, for as long as what it has built is small enough.
class MemoryLimitedInput : public google::protobuf::io::CopyingInputStream {
 public:
  MemoryLimitedInput(std::string_view bytes, const google::protobuf::Arena& built)
      : rest_(bytes), built_(&built) {}

  bool is_overdrawn() const { return built_->SpaceAllocated() > max_parsed_bytes; }

  int Read(void* block, int size) override {
    if (is_overdrawn()) return -1;
    const std::size_t given = rest_.copy(static_cast<char*>(block), size);
    rest_.remove_prefix(given);
    return static_cast<int>(given);
  }

 private:
  std::string_view rest_;
  const google::protobuf::Arena* built_;
};

// Protobuf has no limit on memory, but an arena can be measured while a trial parse fills it.
void check_parsed_size(std::string_view bytes) {
  google::protobuf::Arena arena;
  MemoryLimitedInput input(bytes, arena);
  google::protobuf::io::CopyingInputStreamAdaptor stream(&input);
  const bool is_parsed =
      v1::Replay::default_instance().New(&arena)->ParseFromZeroCopyStream(&stream);
  if (input.is_overdrawn()) {
    throw ReplayError("replay.too_large_read", "it is too large once read: over {} MiB",
                      max_parsed_bytes / 1024 / 1024);
  }
  if (!is_parsed) refuse_contents();
}

}  // namespace

std::string pack_replay(const v1::Replay& replay) {
  const std::string bytes = replay.SerializeAsString();
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(),
                                                                    ZSTD_freeCCtx);
  if (!packer) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_compressionLevel, compression_level);
  ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(packer.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw ReplayError(ZSTD_getErrorName(size));
  frame.resize(size);
  return std::string(replay_signature) + static_cast<char>(replay_format_version) + frame;
}

v1::Replay unpack_replay(std::string_view file) {
  const std::string bytes = unpacked(frame_in(file));
  check_parsed_size(bytes);
  v1::Replay replay;
  if (!replay.ParseFromString(bytes)) refuse_contents();
  check_replay(replay);
  return replay;
}

std::size_t unpacked_size(std::string_view file) { return content_size(frame_in(file)); }

v1::Replay read_replay(const std::filesystem::path& path) {
  try {
    return unpack_replay(read_small_file(path, max_replay_file_bytes, "a replay"));
  } catch (const SettingError& unreadable) {
    throw ReplayError(unreadable.reason());
  } catch (const ReplayError& error) {
    throw ReplayError(in_file(path.string(), message_of(error)));
  }
}

}  // namespace linefall
