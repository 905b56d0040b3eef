#include "client/app/replay_files.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <string>
#include <system_error>

#include "common/config/small_file.hpp"
#include "common/files/atomic_file.hpp"
#include "common/replay/replay_file.hpp"
#include "common/rules/words.hpp"
#include "common/text/text.hpp"

namespace linefall::client::app {
namespace {

constexpr std::size_t max_code_points_of_name = 20;  // Two such fit any file system's 255 bytes.
constexpr int max_replays_of_one_name = 1000;
constexpr std::int64_t end_of_year_9999_ms = 253'402'300'800'000;

// Whatever a path or a shell gives a meaning to is ASCII.
std::string as_part_of_file_name(const std::string& name) {
  std::u32string points = to_code_points(name).substr(0, max_code_points_of_name);
  for (char32_t& point : points) {
    const bool is_letter = (point >= 'a' && point <= 'z') || (point >= 'A' && point <= 'Z');
    if (point < 0x80 && !is_letter && (point < '0' || point > '9')) point = '_';
  }
  return to_utf8(points);
}

std::string file_stem_of(const v1::Replay& replay) {
  const bool is_dated = replay.ended_at_ms() > 0 && replay.ended_at_ms() < end_of_year_9999_ms;
  const std::string date =
      is_dated ? fmt::format("{:%Y-%m-%d-%H%M}", fmt::gmtime(replay.ended_at_ms() / 1000))
               : "undated";
  const auto name = [&](int seat) { return as_part_of_file_name(replay.players(seat).name()); };
  switch (replay.players_size()) {
    case 1: return fmt::format("{}-{}", date, name(0));
    case 2: return fmt::format("{}-{}-vs-{}", date, name(0), name(1));
    default: return fmt::format("{}-{}-players", date, replay.players_size());
  }
}

// False if something has that name. The system decides, so two programs cannot both take it.
bool write_new_file(const std::filesystem::path& path, std::string_view bytes) {
  try {
    const AtomicFile draft(path);
    draft.write(bytes);
    draft.publish_as_new();
    return true;
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::file_exists) return false;
    refuse_path(path, error.code().message());
  }
}

bool holds_bytes(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code unreadable;
  return std::filesystem::file_size(path, unreadable) == bytes.size() &&
         read_small_file(path, bytes.size(), "a replay") == bytes;
}

}  // namespace

std::filesystem::path save_replay(std::string_view bytes, const v1::Replay& replay,
                                  const std::filesystem::path& profile) {
  const std::filesystem::path folder = profile / "replays";
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) refuse_path(folder, error.message());
  const std::string stem = file_stem_of(replay);
  for (int number = 1; number <= max_replays_of_one_name; ++number) {
    const std::string suffix = number == 1 ? "" : fmt::format("-{}", number);
    std::filesystem::path path = folder / fmt::format("{}{}{}", stem, suffix, replay_extension);
    if (write_new_file(path, bytes) || holds_bytes(path, bytes)) return path;
  }
  refuse_path(folder / stem, "too many replays have this name");
}

std::vector<std::filesystem::path> list_replays(const std::filesystem::path& profile) {
  namespace fs = std::filesystem;
  constexpr std::size_t max_listed_replays = 1000;
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(profile / "replays", missing)) {
    if (lower_case(entry.path().extension().string()) == replay_extension)
      found.emplace_back(entry.last_write_time(missing), entry.path());
  }
  std::ranges::sort(found, std::greater{});
  std::vector<fs::path> files;
  for (auto& [written, file] : found) {
    if (files.size() < max_listed_replays) files.push_back(std::move(file));
  }
  return files;
}

}  // namespace linefall::client::app
