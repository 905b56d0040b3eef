// Everyone who is connected, for the server's admins and its announcements. Safe to call from any
// thread.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "linefall/v1/admin.pb.h"
#include "server/base/client_info.hpp"

namespace linefall::server {

class ClientSession;

class ClientRegistry {
 public:
  struct Entry {
    v1::AdminReport::Person person;
    std::weak_ptr<ClientSession> line;
  };

  // Gives the entry's id.
  std::uint64_t add(const ClientInfo& client, std::weak_ptr<ClientSession> line);
  // Empty for no room.
  void move(std::uint64_t id, const std::string& room);
  void remove(std::uint64_t id);

  // By id.
  std::vector<Entry> entries() const;
  int size() const;

 private:
  mutable std::mutex mutex_;
  std::map<std::uint64_t, Entry> entries_;
  std::uint64_t last_id_ = 0;
};

}  // namespace linefall::server
