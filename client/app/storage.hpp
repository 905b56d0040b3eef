// The player's stored files: settings, presets and replays. No call may be asynchronous, so a
// browser answers from a copy in memory, which it writes to IndexedDB afterwards.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace linefall::client::app {

// A failure throws SettingError, whose message starts with the path.
class Storage {
 public:
  struct Entry {
    std::string path;
    std::string name;  // Without the folder.
  };

  virtual ~Storage() = default;

  // Of a file or folder in the profile, such as "presets/blitz.toml".
  virtual std::string path_of(std::string_view name) const = 0;

  // False only if it is certainly missing.
  virtual bool exists(const std::string& path) const = 0;
  // `what` is the kind of file, for the message that refuses a larger one.
  virtual std::string read(const std::string& path, std::uintmax_t max_bytes,
                           std::string_view what) const = 0;
  // Newest first. A missing folder is empty.
  virtual std::vector<Entry> list(const std::string& folder) const = 0;

  // Both make any missing folder, and write all or nothing. `create` gives false, and leaves the
  // file alone, if it exists.
  virtual void replace(const std::string& path, std::string_view bytes) = 0;
  virtual bool create(const std::string& path, std::string_view bytes) = 0;
};

}  // namespace linefall::client::app
