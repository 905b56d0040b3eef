// Which key has which name on this server.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <unordered_map>

#include "server/access/name_keys.hpp"
#include "server/base/client_info.hpp"

namespace linefall::server {

struct NamedPlayer {
  std::string identity;
  std::string name;
};

// `wanted`, with a number if that is taken. `asker.name` is the one it has now, if any.
// `is_anothers` tells whether a name looks like another key's.
std::string free_name(const NamedPlayer& asker, const std::string& wanted,
                      const std::function<bool(const std::string&)>& is_anothers);

// The name that a key has after it has played a match as `played_as`.
std::string name_after_match(const NamedPlayer& player, const std::string& played_as,
                             const std::function<bool(const std::string&)>& is_anothers);

// The database's names, in memory, so that no Hello waits for the disk. Safe on any thread.
class ReservedNames {
 public:
  // Frees the key's former name.
  void enter(const NamedPlayer& player);
  NameChoice choose(const std::string& identity, const std::string& wanted) const;
  std::string name_for(const std::string& identity, const std::string& wanted) const;
  bool is_anothers(const std::string& identity, const std::string& name) const;

 private:
  std::string name_of(const std::string& identity) const;
  void count(const std::string& name, int change);

  mutable std::mutex mutex_;
  std::unordered_map<std::string, std::string> names_;  // By identity.
  // How many names have each of the NameKeys. Names from older releases may share one.
  std::array<std::unordered_map<std::string, int>, NameKeys::count> counts_;
  // For names such as "ann 2": how many have each number that a room might add, by their stem.
  std::unordered_map<std::string, std::map<std::size_t, int>> numbers_;
};

}  // namespace linefall::server
