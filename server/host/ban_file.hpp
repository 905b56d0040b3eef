// The bans, in a text file that a host may also edit. docs/hosting.md has the format.
#pragma once

#include <filesystem>

#include "server/lobby/lobby_options.hpp"

namespace linefall::server {

// Each function throws std::runtime_error, naming the file and any line at fault.
class BanFile {
 public:
  // Reads it, if it exists.
  explicit BanFile(std::filesystem::path path);

  // As last read or saved.
  const BanList& bans() const { return bans_; }
  // Writes only what differs from `bans()`, so comments and edits made meanwhile stay.
  void save(const BanList& bans);

 private:
  std::filesystem::path path_;
  BanList bans_;
};

}  // namespace linefall::server
