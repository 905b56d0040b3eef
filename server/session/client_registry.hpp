// Everyone who is connected, for the server's admins and its announcements. Safe to call from any
// thread.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "common/wire/framing.hpp"
#include "server/base/client_info.hpp"
#include "server/match/refusal.hpp"

namespace linefall::server {

// A connection, for what may happen to it from any thread.
class ConnectedClient {
 public:
  virtual ~ConnectedClient() = default;
  virtual void send(Frame frame) = 0;
  // Takes it out of its room for good, and disconnects it.
  virtual void expel(const Refusal& reason) = 0;
  // Disconnects it, but its room holds any seat.
  virtual void drop(const Refusal& reason) = 0;
};

class ClientRegistry {
 public:
  struct Entry {
    v1::AdminReport::Person person;
    ClientInfo client;
    std::weak_ptr<ConnectedClient> connection;
  };

  // Gives the entry's id.
  std::uint64_t add(const ClientInfo& client, std::weak_ptr<ConnectedClient> connection);
  // Empty for no room.
  void move(std::uint64_t id, const std::string& room);
  void remove(std::uint64_t id);

  // By id.
  std::vector<Entry> entries() const;
  // Of the connections that showed this key.
  std::vector<Entry> entries_of(const std::string& key) const;
  int size() const;

  void announce(const v1::Announcement& announcement);
  // The announcement that the server is stopping, for those who connect after it.
  std::optional<v1::Announcement> stop_notice() const;

 private:
  mutable std::mutex mutex_;
  std::map<std::uint64_t, Entry> entries_;
  std::uint64_t last_id_ = 0;
  std::optional<v1::Announcement> stop_notice_;
};

}  // namespace linefall::server
