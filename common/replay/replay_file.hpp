// A replay as a file: a signature, the format's version, and one zstd frame of Protobuf.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "common/replay/replay.hpp"

namespace linefall {

inline constexpr std::uint8_t replay_format_version = 1;
inline constexpr std::string_view replay_extension = ".lfr";
// Packing can add a little to what will not shrink.
inline constexpr std::size_t max_replay_file_bytes = max_replay_bytes + max_replay_bytes / 128;

std::string pack_replay(const v1::Replay& replay);

// The result has passed `check_replay`. Throws ReplayError.
v1::Replay unpack_replay(std::string_view file);
// From its header, without unpacking it. Throws ReplayError.
std::size_t unpacked_size(std::string_view file);

// The same, with the path at the start of the message.
v1::Replay read_replay(const std::filesystem::path& path);

}  // namespace linefall
