#include "client/core/replay/replay_download.hpp"

#include "common/replay/replay_file.hpp"

namespace linefall::client {

v1::ClientMessage ReplayDownload::request() const {
  v1::ClientMessage message;
  message.mutable_get_replay()->set_match_id(match_id_);
  message.mutable_get_replay()->set_offset(static_cast<std::uint32_t>(file_.size()));
  return message;
}

bool ReplayDownload::add_part(const v1::ReplayPart& part) {
  if (part.request().match_id() != match_id_ || part.request().offset() != file_.size())
    return false;
  if (part.total_bytes() > max_replay_file_bytes)
    throw ReplayError("replay.download_too_large", "the replay is too large");
  if (part.data().empty() || file_.size() + part.data().size() > part.total_bytes()) {
    throw ReplayError("replay.broken_part", "the server sent a broken part of the replay");
  }
  total_bytes_ = part.total_bytes();
  file_ += part.data();
  return true;
}

}  // namespace linefall::client
