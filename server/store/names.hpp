// Which key has which name on this server.
#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <unordered_map>

namespace linefall::server {

struct NamedPlayer {
  std::string identity;
  std::string name;
};

// `wanted`, with a number if that is taken. `asker.name` is the one it has now, if any.
// `is_anothers` is given a name's comparison key.
std::string free_name(const NamedPlayer& asker, const std::string& wanted,
                      const std::function<bool(const std::string&)>& is_anothers);

// The database's names, in memory, so that no greeting waits for the disk. Safe on any thread.
class NameBook {
 public:
  // Frees the key's former name.
  void enter(const NamedPlayer& player);
  std::string name_for(const std::string& identity, const std::string& wanted) const;

 private:
  mutable std::mutex mutex_;
  std::unordered_map<std::string, std::string> names_;   // By identity.
  std::unordered_map<std::string, std::string> owners_;  // By a name's comparison key.
};

}  // namespace linefall::server
