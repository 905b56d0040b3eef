#include "server/store/names.hpp"

#include "server/lobby/numbered_name.hpp"

namespace linefall::server {
namespace {

constexpr std::size_t last_small_number = 20;
constexpr std::size_t large_numbers = 1'000'000;

int count_of(const std::unordered_map<std::string, int>& counts, const std::string& key) {
  const auto found = counts.find(key);
  return found == counts.end() ? 0 : found->second;
}

}  // namespace

std::string free_name(const NamedPlayer& asker, const std::string& wanted,
                      const std::function<bool(const std::string&)>& is_anothers) {
  // A key keeps its name, even if that has come to look like another.
  if (wanted == asker.name || !is_anothers(wanted)) return wanted;
  if (is_numbered_form(asker.name, wanted)) return asker.name;
  for (std::size_t number = 2;; ++number) {
    std::string name = with_number(wanted, number);
    if (!is_anothers(name)) return name;
    // Or a crowd of one name would cost a try for each of them.
    if (number == last_small_number)
      number += std::hash<std::string>{}(asker.identity) % large_numbers;
  }
}

void NameBook::enter(const NamedPlayer& player) {
  const std::scoped_lock lock(mutex_);
  std::string& name = names_[player.identity];
  if (name == player.name) return;
  if (!name.empty()) count(NameKeys(name), -1);
  name = player.name;
  count(NameKeys(name), 1);
}

std::string NameBook::name_for(const std::string& identity, const std::string& wanted) const {
  return free_name({identity, name_of(identity)}, wanted,
                   [&](const std::string& name) { return is_anothers(identity, name); });
}

bool NameBook::is_anothers(const std::string& identity, const std::string& name) const {
  const NameKeys keys(name);
  const std::scoped_lock lock(mutex_);
  int caseless = count_of(caseless_, keys.caseless);
  int as_written = count_of(as_written_, keys.as_written);
  if (const auto found = names_.find(identity); found != names_.end()) {
    const NameKeys own(found->second);
    if (own.caseless == keys.caseless) --caseless;
    if (own.as_written == keys.as_written) --as_written;
  }
  return caseless > 0 || as_written > 0;
}

std::string NameBook::name_of(const std::string& identity) const {
  const std::scoped_lock lock(mutex_);
  const auto found = names_.find(identity);
  return found == names_.end() ? "" : found->second;
}

void NameBook::count(const NameKeys& keys, int change) {
  if ((caseless_[keys.caseless] += change) == 0) caseless_.erase(keys.caseless);
  if ((as_written_[keys.as_written] += change) == 0) as_written_.erase(keys.as_written);
}

}  // namespace linefall::server
