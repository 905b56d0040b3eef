// The desktop's Storage: files, with the profile in a folder.
#pragma once

#include <filesystem>
#include <optional>
#include <utility>

#include "client/app/storage.hpp"

namespace linefall::client::app {

class FileStorage final : public Storage {
 public:
  // Without a folder, the system's usual one.
  explicit FileStorage(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {}

  // Throws std::runtime_error if there is none, as does `path_of`.
  std::filesystem::path profile() const;

  std::string path_of(std::string_view name) const override;
  bool exists(const std::string& path) const override;
  std::string read(const std::string& path, std::uintmax_t max_bytes,
                   std::string_view what) const override;
  std::vector<Entry> list(const std::string& folder) const override;
  void replace(const std::string& path, std::string_view bytes) override;
  bool create(const std::string& path, std::string_view bytes) override;

 private:
  std::optional<std::filesystem::path> folder_;
};

}  // namespace linefall::client::app
