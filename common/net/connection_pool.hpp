// Connections in the order in which they last did something. When there are too many the stalest
// makes way, so idle ones can keep nobody out. One thread at a time may use it.
#pragma once

#include <algorithm>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "common/net/origin.hpp"

namespace linefall::net {

template <typename Connection>
class ConnectionPool {
 public:
  explicit ConnectionPool(int per_address) : per_address_(per_address) {}

  // Gives the connection that has to make way, which is then no longer in the pool.
  std::optional<Connection> add(const Connection& connection, const Origin& origin, int capacity) {
    const std::string address = origin.is_exempt() ? "" : origin.name;
    std::optional<Connection> evicted;
    if (!address.empty() && counts_[address] >= per_address_) {
      evicted = std::ranges::find(entries_, address, &Entry::address)->connection;
    } else if (std::ssize(entries_) >= capacity && !entries_.empty()) {
      evicted = entries_.front().connection;
    }
    if (evicted) remove(*evicted);
    ++counts_[address];
    places_[connection] = entries_.insert(entries_.end(), {connection, address});
    return evicted;
  }

  // These two ignore a connection that is not in it.
  void mark_active(const Connection& connection) {
    if (const auto found = places_.find(connection); found != places_.end())
      entries_.splice(entries_.end(), entries_, found->second);
  }

  void remove(const Connection& connection) {
    const auto found = places_.find(connection);
    if (found == places_.end()) return;
    if (--counts_[found->second->address] == 0) counts_.erase(found->second->address);
    entries_.erase(found->second);
    places_.erase(found);
  }

  int size() const { return static_cast<int>(entries_.size()); }

 private:
  struct Entry {
    Connection connection;
    std::string address;  // Empty for the exempt.
  };

  int per_address_;
  std::list<Entry> entries_;  // Stalest first.
  std::unordered_map<Connection, typename std::list<Entry>::iterator> places_;
  std::map<std::string, int> counts_;
};

}  // namespace linefall::net
