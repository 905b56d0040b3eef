#include "server/web/downloads/downloads.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "server/net/server.hpp"

namespace linefall::server {
namespace {

// The plain `filename` is for clients that do not read the encoded one.
std::string attachment_header(const std::string& name) {
  std::string plain = name;
  std::ranges::replace_if(
      plain, [](char letter) { return percent_encode({&letter, 1}).size() > 1; }, '_');
  return fmt::format("attachment; filename=\"{}\"; filename*=UTF-8''{}", plain,
                     percent_encode(name));
}

std::string entity_tag_of(const DownloadFile& file) {
  return fmt::format("\"{:x}-{:x}\"", file.size,
                     static_cast<std::uint64_t>(file.modified.time_since_epoch().count()));
}

// A client that has the start of another version must get all of this one.
std::optional<ByteRange> range_to_send(const HttpRequest& request, const DownloadFile& file) {
  const std::string version = request.header("if-range");
  if (!version.empty() && version != entity_tag_of(file)) return std::nullopt;
  return requested_range(request.header("range"), file.size);
}

}  // namespace

HttpResponse Downloads::get(const HttpRequest& request) {
  // The name is only compared with those in the folder, and never becomes part of a path.
  const std::vector<DownloadFile> offered = files();
  const auto file = request.path.size() == 2
                        ? std::ranges::find(offered, request.path[1], &DownloadFile::name)
                        : offered.end();
  if (file == offered.end()) throw HttpError(status::not_found, "there is no such download");

  const std::optional<ByteRange> range = range_to_send(request, *file);
  if (range && range->size == 0) {
    HttpResponse refusal =
        text_response(status::range_not_satisfiable, "The file has no bytes in that range.");
    refusal.headers["Content-Range"] = fmt::format("bytes */{}", file->size);
    return refusal;
  }
  HttpResponse response{
      .content_type = "application/octet-stream",
      .headers = {{"Accept-Ranges", "bytes"},
                  {"Cache-Control", "private, no-cache"},
                  {"Content-Disposition", attachment_header(file->name())},
                  {"ETag", entity_tag_of(*file)}},
      .streamed_body = body_of(*file, range.value_or(ByteRange{0, file->size}), request.client)};
  if (range) {
    response.status = status::partial_content;
    response.headers["Content-Range"] =
        fmt::format("bytes {}-{}/{}", range->offset, range->offset + range->size - 1, file->size);
  }
  return response;
}

std::vector<DownloadFile> Downloads::files() {
  DownloadListing listing = list_download_folder(game_.context().policy.get()->downloads);
  const std::scoped_lock lock(mutex_);
  for (const std::string& problem : listing.problems) {
    if (!logged_problems_.contains(problem)) game_.context().options.log("downloads: " + problem);
  }
  logged_problems_ = std::move(listing.problems);
  return std::move(listing.files);
}

StreamedBody Downloads::body_of(const DownloadFile& file, ByteRange range,
                                const net::Origin& client) {
  return {range.size, [this, file, range, client](std::uint64_t offset, std::size_t size,
                                                  const StreamedBody::Deliver& deliver) {
            try {
              reads_.push(client, [file, start = range.offset + offset, size, deliver] {
                deliver(read_download_part(file, start, size));
              });
            } catch (const HttpError&) {
              deliver("");
            }
          }};
}

}  // namespace linefall::server
