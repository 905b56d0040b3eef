// The file in the profile that names the room which a window is in, so that the next run can offer
// to rejoin it after a crash. Each window has its own file, and keeps it locked while it runs.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>

#include "client/ui/model/scene.hpp"

namespace linefall::client::app {

// Longer than a seat is held, since the room may still be playing.
inline constexpr std::chrono::minutes rejoin_offer_time{2};
inline constexpr Time room_file_touch_interval = std::chrono::seconds{5};
inline constexpr int max_room_files = 64;

// The newest room of a window that ended without leaving it, within `rejoin_offer_time`. It removes
// older files, and ignores those that it cannot read.
std::optional<ui::LastRoom> find_interrupted_room(const std::filesystem::path& profile);

class LastRoomFile {
 public:
  // Replaces the file that an interrupted window left for this room. Throws std::runtime_error.
  LastRoomFile(const std::filesystem::path& profile, const ui::LastRoom& room);
  LastRoomFile(const LastRoomFile&) = delete;
  LastRoomFile& operator=(const LastRoomFile&) = delete;
  // Removes the file.
  ~LastRoomFile();

  // Call it often: the file's time tells the next run how long ago this one ended.
  void touch(Time now);

 private:
  std::filesystem::path path_;
  std::FILE* file_ = nullptr;
  Time touched_at_{};
};

}  // namespace linefall::client::app
