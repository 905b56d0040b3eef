// Which key has which name on this server.
#pragma once

#include <array>
#include <functional>
#include <mutex>
#include <string>
#include <unordered_map>

#include "server/access/name_keys.hpp"

namespace linefall::server {

struct NamedPlayer {
  std::string identity;
  std::string name;
};

// `wanted`, with a number if that is taken. `asker.name` is the one it has now, if any.
// `is_anothers` tells whether a name looks like another key's.
std::string free_name(const NamedPlayer& asker, const std::string& wanted,
                      const std::function<bool(const std::string&)>& is_anothers);

// The database's names, in memory, so that no greeting waits for the disk. Safe on any thread.
class ReservedNames {
 public:
  // Frees the key's former name.
  void enter(const NamedPlayer& player);
  std::string name_for(const std::string& identity, const std::string& wanted) const;
  bool is_anothers(const std::string& identity, const std::string& name) const;

 private:
  std::string name_of(const std::string& identity) const;
  void count(const NameKeys& keys, int change);

  mutable std::mutex mutex_;
  std::unordered_map<std::string, std::string> names_;  // By identity.
  // How many names have each of the NameKeys. Names from older releases may share one.
  std::array<std::unordered_map<std::string, int>, NameKeys::count> counts_;
};

}  // namespace linefall::server
