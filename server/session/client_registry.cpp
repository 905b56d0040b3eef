#include "server/session/client_registry.hpp"

#include <utility>

namespace linefall::server {

std::uint64_t ClientRegistry::add(const ClientInfo& client,
                                  std::weak_ptr<ConnectedClient> connection) {
  const std::scoped_lock lock(mutex_);
  Entry& entry = entries_[++last_id_];
  entry.person.set_id(last_id_);
  entry.person.set_name(client.name);
  entry.person.set_identity(client.identity);
  entry.person.set_address(client.address);
  entry.person.set_key(client.key);
  entry.client = client;
  entry.connection = std::move(connection);
  return last_id_;
}

void ClientRegistry::move(std::uint64_t id, const std::string& room) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = entries_.find(id); found != entries_.end())
    found->second.person.set_room(room);
}

void ClientRegistry::remove(std::uint64_t id) {
  const std::scoped_lock lock(mutex_);
  entries_.erase(id);
}

std::vector<ClientRegistry::Entry> ClientRegistry::entries() const {
  const std::scoped_lock lock(mutex_);
  std::vector<Entry> entries;
  entries.reserve(entries_.size());
  for (const auto& [id, entry] : entries_) entries.push_back(entry);
  return entries;
}

std::vector<ClientRegistry::Entry> ClientRegistry::entries_of(const std::string& key) const {
  const std::scoped_lock lock(mutex_);
  std::vector<Entry> entries;
  for (const auto& [id, entry] : entries_) {
    if (entry.client.key == key) entries.push_back(entry);
  }
  return entries;
}

int ClientRegistry::size() const {
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(entries_.size());
}

void ClientRegistry::announce(const v1::Announcement& announcement) {
  if (announcement.has_stops_by_us()) {
    const std::scoped_lock lock(mutex_);
    stop_notice_ = announcement;
  }
  v1::ServerMessage message;
  *message.mutable_announcement() = announcement;
  const Frame frame = frame_of(message);
  for (const Entry& entry : entries()) {
    if (const auto connection = entry.connection.lock()) connection->send(frame);
  }
}

std::optional<v1::Announcement> ClientRegistry::stop_notice() const {
  const std::scoped_lock lock(mutex_);
  return stop_notice_;
}

}  // namespace linefall::server
