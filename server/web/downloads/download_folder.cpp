#include "server/web/downloads/download_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <optional>
#include <tuple>

#include "common/text/text.hpp"

namespace linefall::server {
namespace {

// Nothing for a folder, a pipe or a symbolic link, which could lead to the server's key.
std::optional<DownloadFile> plain_file_at(const std::filesystem::path& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(path, error)))
    return std::nullopt;
  const std::uint64_t size = std::filesystem::file_size(path, error);
  if (error) return std::nullopt;
  const auto modified = std::filesystem::last_write_time(path, error);
  if (error) return std::nullopt;
  return DownloadFile{path, size, modified};
}

void add_to_listing(const std::filesystem::path& path, DownloadListing& listing) {
  const std::string name = path.filename().string();
  if (name.starts_with('.')) return;
  const auto leave_out = [&](const std::string& reason) {
    listing.problems.insert(fmt::format("{} is not offered: {}", printable(name), reason));
  };
  const std::optional<DownloadFile> file = plain_file_at(path);
  if (!file) {
    leave_out("it is not a plain file");
  } else if (printable(name) != name) {
    leave_out("its name is not UTF-8, or has a control character");
  } else if (file->size > max_download_file_bytes) {
    leave_out(fmt::format("it has more than {} bytes", max_download_file_bytes));
  } else if (!std::ifstream(path).is_open()) {
    leave_out("the server's user cannot read it");
  } else {
    listing.files.push_back(*file);
  }
}

}  // namespace

DownloadListing list_download_folder(const std::filesystem::path& folder) {
  DownloadListing listing;
  if (folder.empty()) return listing;
  std::error_code error;
  std::filesystem::directory_iterator entry(folder, error);
  for (int seen = 0; !error && entry != std::filesystem::directory_iterator(); ++seen) {
    if (seen == max_download_folder_entries) {
      listing.problems.insert(fmt::format("only {} entries of the folder are read", seen));
      break;
    }
    add_to_listing(entry->path(), listing);
    entry.increment(error);
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    listing.problems.insert(
        printable(fmt::format("cannot read {}: {}", folder.string(), error.message())));
  }
  std::ranges::sort(listing.files, [](const DownloadFile& one, const DownloadFile& other) {
    return std::tie(other.modified, one.path) < std::tie(one.modified, other.path);
  });
  if (listing.files.size() > max_download_files) {
    listing.problems.insert(
        fmt::format("only the newest {} files are offered", max_download_files));
    listing.files.resize(max_download_files);
  }
  return listing;
}

std::string read_download_part(const DownloadFile& file, std::uint64_t offset, std::size_t size) {
  // Before, since opening a pipe would wait for ever; and after, for a change during the read.
  if (plain_file_at(file.path) != file) return "";
  std::string part(size, '\0');
  std::ifstream stream(file.path, std::ios::binary);
  stream.seekg(static_cast<std::streamoff>(offset));
  stream.read(part.data(), static_cast<std::streamsize>(size));
  if (!stream || plain_file_at(file.path) != file) return "";
  return part;
}

}  // namespace linefall::server
