#include "client/app/replay_files.hpp"

#include <fmt/chrono.h>

#include "common/replay/replay_file.hpp"
#include "common/rules/settings.hpp"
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

bool holds_bytes(const Storage& storage, const std::string& path, std::string_view bytes) {
  try {
    return read_replay_bytes(storage, path) == bytes;
  } catch (const SettingError&) {
    return false;
  }
}

}  // namespace

std::string read_replay_bytes(const Storage& storage, const std::string& path) {
  return storage.read(path, max_replay_file_bytes, "a replay");
}

std::string save_replay(std::string_view bytes, const v1::Replay& replay, Storage& storage) {
  const std::string stem = storage.path_of("replays/" + file_stem_of(replay));
  for (int number = 1; number <= max_replays_of_one_name; ++number) {
    const std::string suffix = number == 1 ? "" : fmt::format("-{}", number);
    std::string path = fmt::format("{}{}{}", stem, suffix, replay_extension);
    if (storage.create(path, bytes) || holds_bytes(storage, path, bytes)) return path;
  }
  throw SettingError("replay.name_taken", "{}: too many replays have this name", printable(stem));
}

std::vector<ui::SavedReplay> list_replays(const Storage& storage) {
  constexpr std::size_t max_listed_replays = 1000;
  std::vector<ui::SavedReplay> replays;
  for (const auto& [path, name] : storage.list(storage.path_of("replays"))) {
    if (lower_case(name).ends_with(replay_extension) && replays.size() < max_listed_replays)
      replays.push_back({name.substr(0, name.size() - replay_extension.size()), path});
  }
  return replays;
}

}  // namespace linefall::client::app
