// The bans, in a text file that a host may also edit. docs/hosting.md has the format.
#pragma once

#include <filesystem>
#include <string_view>

#include "server/access/bans.hpp"

namespace linefall::server {

inline constexpr std::string_view ban_file_name = "bans.txt";  // In the data folder.

// Each function throws std::runtime_error, naming the file and any line at fault.
class BanFile {
 public:
  // Reads it, if it exists.
  explicit BanFile(std::filesystem::path path);

  // As last read or saved.
  const BanList& bans() const { return bans_; }
  // Reads it again. If that fails, `bans()` is as it was.
  const BanList& reload();
  // Writes only what differs from `bans()`, so comments and edits made meanwhile stay.
  void save(const BanList& bans);

 private:
  std::filesystem::path path_;
  BanList bans_;
};

}  // namespace linefall::server
