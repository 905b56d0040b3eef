// The files that a server offers under /downloads. The folder is read for each request, so a new
// file needs no reload. Only for the web's workers.
#pragma once

#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "server/http/byte_range.hpp"
#include "server/http/http_message.hpp"
#include "server/web/downloads/checksum_cache.hpp"
#include "server/web/request_queue.hpp"

namespace linefall::server {

class Server;

class Downloads {
 public:
  explicit Downloads(Server& game) : game_(game) {}

  // Newest first.
  std::vector<Download> list() { return checksums_.with_checksums(files()); }
  // For /downloads/NAME. The response's body is read through this object. Throws HttpError.
  HttpResponse get(const HttpRequest& request);
  // Waits for the read under way. No other will run.
  void stop() { reads_.stop(); }

 private:
  // Logs each problem when it first appears.
  std::vector<DownloadFile> files();
  StreamedBody body_of(const DownloadFile& file, ByteRange range, const net::Origin& client);

  Server& game_;
  std::mutex mutex_;
  std::set<std::string> logged_problems_;
  ChecksumCache checksums_;
  RequestQueue reads_{1};  // Apart, so that a slow disk holds up no page.
};

}  // namespace linefall::server
