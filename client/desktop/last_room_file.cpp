#include "client/desktop/last_room_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <functional>
#include <random>
#include <sstream>
#include <system_error>
#include <vector>

#include "common/net/stored_file.hpp"
#include "common/text/text.hpp"
#include "common/wire/limits.hpp"

#ifdef _WIN32
#include <share.h>
#include <sys/utime.h>
#else
#include <sys/file.h>
#include <sys/stat.h>
#endif

namespace linefall::client::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view room_file_format = "linefall room, format 1";
constexpr const char* room_files_folder = "rooms";

struct InterruptedRoom {
  fs::path file;
  fs::file_time_type touched_at;
  ui::LastRoom room;
};

// The system drops these locks when their process ends, however it ends.
#ifdef _WIN32
std::FILE* create_locked(const fs::path& path) { return _wfsopen(path.c_str(), L"wb", _SH_DENYWR); }

bool is_locked(const fs::path& path) {
  std::FILE* const file = _wfsopen(path.c_str(), L"rb", _SH_DENYWR);
  if (file != nullptr) std::fclose(file);
  return file == nullptr;
}

// By its path, the lock would refuse this too.
void date_now(std::FILE* file) { _futime(_fileno(file), nullptr); }
#else
std::FILE* create_locked(const fs::path& path) {
  std::FILE* const file = std::fopen(path.c_str(), "wb");
  if (file != nullptr) flock(fileno(file), LOCK_EX);
  return file;
}

bool is_locked(const fs::path& path) {
  std::FILE* const file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) return true;
  const bool is_refused = flock(fileno(file), LOCK_SH | LOCK_NB) != 0;
  std::fclose(file);
  return is_refused;
}

void date_now(std::FILE* file) { futimens(fileno(file), nullptr); }
#endif

std::optional<ui::LastRoom> read_room_file(const fs::path& path) {
  try {
    std::istringstream lines(net::StoredFile{path, room_file_format}.read().value_or(""));
    std::string server;
    std::string room;
    std::string role;
    std::getline(lines, server);
    std::getline(lines, room);
    std::getline(lines, role);
    if (role != "player" && role != "spectator") return std::nullopt;
    return ui::LastRoom{clean_text(server, max_address_characters, "the server"),
                        clean_text(room, max_room_name_characters, "the room"), role == "player"};
  } catch (const std::exception&) {
    return std::nullopt;  // A power cut can leave it so, and only the offer is lost.
  }
}

// Newest first.
std::vector<InterruptedRoom> interrupted_rooms(const fs::path& profile) {
  std::vector<InterruptedRoom> rooms;
  std::error_code error;
  fs::directory_iterator entry(profile / room_files_folder, error);
  for (int count = 0; count < max_room_files && entry != fs::directory_iterator();
       ++count, entry.increment(error)) {
    const fs::path& file = entry->path();
    if (file.extension() != ".room" || !entry->is_regular_file(error) || is_locked(file)) continue;
    const fs::file_time_type touched_at = fs::last_write_time(file, error);
    if (error) continue;
    if (std::chrono::abs(fs::file_time_type::clock::now() - touched_at) > rejoin_offer_time) {
      fs::remove(file, error);
    } else if (auto room = read_room_file(file)) {
      rooms.push_back({file, touched_at, std::move(*room)});
    }
  }
  std::ranges::sort(rooms, std::greater(), &InterruptedRoom::touched_at);
  return rooms;
}

}  // namespace

std::optional<ui::LastRoom> find_interrupted_room(const fs::path& profile) {
  const std::vector<InterruptedRoom> rooms = interrupted_rooms(profile);
  return rooms.empty() ? std::nullopt : std::optional(rooms.front().room);
}

LastRoomFile::LastRoomFile(const fs::path& profile, const ui::LastRoom& room)
    : path_(profile / room_files_folder / fmt::format("{:08x}.room", std::random_device{}())) {
  std::error_code ignored;
  const std::vector<InterruptedRoom> rooms = interrupted_rooms(profile);
  const auto replaced = std::ranges::find(rooms, room, &InterruptedRoom::room);
  if (replaced != rooms.end()) fs::remove(replaced->file, ignored);

  fs::create_directories(path_.parent_path(), ignored);
  file_ = create_locked(path_);
  if (file_ == nullptr)
    throw std::system_error(errno, std::generic_category(), "cannot write " + path_.string());
  // An unlisted room's name is all that it takes to enter.
  fs::permissions(path_, fs::perms::owner_read | fs::perms::owner_write, ignored);
  const std::string text = fmt::format("{}\n{}\n{}\n{}\n", room_file_format, room.server, room.room,
                                       room.plays ? "player" : "spectator");
  std::fputs(text.c_str(), file_);
  std::fflush(file_);
}

LastRoomFile::~LastRoomFile() {
  std::fclose(file_);
  std::error_code ignored;
  fs::remove(path_, ignored);
}

void LastRoomFile::touch(Time now) {
  if (now - touched_at_ < room_file_touch_interval) return;
  touched_at_ = now;
  date_now(file_);
}

}  // namespace linefall::client::app
