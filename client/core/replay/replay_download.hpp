// Gathers a replay's file from a server, part by part.
#pragma once

#include <string>

#include "linefall/v1/client.pb.h"

namespace linefall::client {

class ReplayDownload {
 public:
  explicit ReplayDownload(std::string match_id) : match_id_(std::move(match_id)) {}

  // For the part that is missing.
  v1::ClientMessage request() const;
  // False for a part that it did not ask for. Throws ReplayError if the parts cannot make a replay.
  bool add_part(const v1::ReplayPart& part);

  bool is_whole() const { return total_bytes_ != 0 && file_.size() == total_bytes_; }
  const std::string& file() const { return file_; }

 private:
  std::string match_id_;
  std::string file_;
  std::size_t total_bytes_ = 0;
};

}  // namespace linefall::client
