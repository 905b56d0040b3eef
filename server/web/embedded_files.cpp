#include "server/web/embedded_files.hpp"

#include <map>
#include <mutex>
#include <string>

#include "server/http/gzip.hpp"

namespace linefall::server {

std::string_view EmbeddedFile::bytes() const {
  static std::mutex mutex;
  static std::map<const char*, std::string> unpacked;
  const std::scoped_lock lock(mutex);
  if (!unpacked.contains(gzipped.data())) unpacked.emplace(gzipped.data(), gunzip(gzipped, size));
  return unpacked.at(gzipped.data());
}

}  // namespace linefall::server
