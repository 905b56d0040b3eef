#include "server/web/downloads/checksum_cache.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>

namespace linefall::server {
namespace {

// Empty if it fails, or is told to stop.
std::string sha256_of_file(const DownloadFile& file, const std::stop_token& stop) {
  constexpr std::uint64_t part_bytes = std::uint64_t{1024} * 1024;
  const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> hash(EVP_MD_CTX_new(),
                                                                     EVP_MD_CTX_free);
  if (!hash || EVP_DigestInit(hash.get(), EVP_sha256()) != 1) return "";
  for (std::uint64_t offset = 0; offset < file.size; offset += part_bytes) {
    const std::string part =
        read_download_part(file, offset, std::min(part_bytes, file.size - offset));
    if (stop.stop_requested() || part.empty()) return "";
    if (EVP_DigestUpdate(hash.get(), part.data(), part.size()) != 1) return "";
  }
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  if (EVP_DigestFinal(hash.get(), digest.data(), nullptr) != 1) return "";
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string checksum_in(const std::vector<Download>& downloads, const DownloadFile& file) {
  const auto found = std::ranges::find(downloads, file, &Download::file);
  return found == downloads.end() ? "" : found->sha256;
}

std::vector<Download> completed_from(const std::vector<Download>& known,
                                     const std::vector<DownloadFile>& files) {
  std::vector<Download> downloads;
  downloads.reserve(files.size());
  for (const DownloadFile& file : files) downloads.push_back({file, checksum_in(known, file)});
  return downloads;
}

}  // namespace

std::vector<Download> ChecksumCache::with_checksums(const std::vector<DownloadFile>& files) {
  std::unique_lock lock(mutex_);
  const bool was_idle = next_to_hash() == downloads_.end();
  downloads_ = completed_from(downloads_, files);
  if (was_idle && next_to_hash() != downloads_.end()) {
    changed_.notify_all();
    changed_.wait_for(lock, std::chrono::seconds{1},
                      [this] { return next_to_hash() == downloads_.end(); });
  }
  return completed_from(downloads_, files);
}

void ChecksumCache::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [this] { return next_to_hash() != downloads_.end(); })) {
    const DownloadFile file = next_to_hash()->file;
    lock.unlock();
    const std::string sha256 = sha256_of_file(file, stop);
    lock.lock();
    if (stop.stop_requested()) return;
    const auto found = std::ranges::find(downloads_, file, &Download::file);
    if (found != downloads_.end()) {
      found->sha256 = sha256;
      if (sha256.empty()) downloads_.erase(found);  // The next call has it tried again.
    }
    changed_.notify_all();
  }
}

std::vector<Download>::iterator ChecksumCache::next_to_hash() {
  return std::ranges::find(downloads_, std::string(), &Download::sha256);
}

}  // namespace linefall::server
