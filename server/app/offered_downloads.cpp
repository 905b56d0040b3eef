#include "server/app/offered_downloads.hpp"

#include <fmt/core.h>

#include <string_view>

namespace linefall::server {
namespace {

bool is_same_folder(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code missing;
  return std::filesystem::equivalent(one, other, missing);
}

bool is_in_folder(const std::optional<std::filesystem::path>& file,
                  const std::filesystem::path& folder) {
  std::error_code missing;
  return file && is_same_folder(std::filesystem::canonical(*file, missing).parent_path(), folder);
}

}  // namespace

std::filesystem::path download_folder_of(const Config& config) {
  std::filesystem::path folder = config.downloads.value_or(config.data_dir / "downloads");
  const auto refuse = [&](std::string_view reason) {
    throw ConfigError(fmt::format("downloads: cannot offer {}: {}", folder.string(), reason));
  };
  std::error_code error;
  // The usual folder is optional, but one that the host named must be a mistake if it is missing.
  if (config.downloads && !std::filesystem::is_directory(folder, error))
    refuse(error ? error.message() : "it is not a folder");
  if (is_same_folder(folder, config.data_dir))
    refuse("it is the data folder, which has the server's key");
  if (is_in_folder(config.tls_key, folder)) refuse("tls_key is in it");
  if (is_in_folder(config.password_file, folder)) refuse("password_file is in it");
  if (is_in_folder(config.file, folder)) refuse("the configuration file is in it");
  return folder;
}

}  // namespace linefall::server
