// A file that is written under a temporary name and then renamed: even after a power cut, its path
// holds either all of it or what was there before.
#pragma once

#include <filesystem>
#include <string_view>

namespace linefall {

// So that only its owner may read it, if the file system has owners. Throws std::system_error.
void make_file_private(const std::filesystem::path& file);

// Each function throws std::system_error.
class AtomicFile {
 public:
  // The folder of `file` must exist.
  explicit AtomicFile(std::filesystem::path file);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  // Where the contents go. Nobody else can open it.
  std::filesystem::path path() const { return folder_ / "draft"; }
  void write(std::string_view contents) const;
  void make_private() const { make_file_private(path()); }

  void publish() const;
  // Fails with std::errc::file_exists rather than replace a file.
  void publish_as_new() const;

 private:
  std::filesystem::path file_;
  std::filesystem::path folder_;
};

}  // namespace linefall
