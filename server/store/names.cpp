#include "server/store/names.hpp"

#include "common/text/text.hpp"
#include "server/lobby/numbered_name.hpp"

namespace linefall::server {
namespace {

constexpr std::size_t last_small_number = 20;
constexpr std::size_t large_numbers = 1'000'000;

}  // namespace

std::string free_name(const NamedPlayer& asker, const std::string& wanted,
                      const std::function<bool(const std::string&)>& is_anothers) {
  if (!is_anothers(comparison_key(wanted))) return wanted;
  if (is_numbered_form(asker.name, wanted)) return asker.name;
  for (std::size_t number = 2;; ++number) {
    std::string name = with_number(wanted, number);
    if (!is_anothers(comparison_key(name))) return name;
    // Or a crowd of one name would cost a try for each of them.
    if (number == last_small_number)
      number += std::hash<std::string>{}(asker.identity) % large_numbers;
  }
}

void NameBook::enter(const NamedPlayer& player) {
  const std::scoped_lock lock(mutex_);
  std::string& name = names_[player.identity];
  const auto former = owners_.find(comparison_key(name));
  if (former != owners_.end() && former->second == player.identity) owners_.erase(former);
  name = player.name;
  owners_[comparison_key(name)] = player.identity;
}

std::string NameBook::name_for(const std::string& identity, const std::string& wanted) const {
  const std::scoped_lock lock(mutex_);
  const auto own = names_.find(identity);
  return free_name({identity, own == names_.end() ? "" : own->second}, wanted,
                   [&](const std::string& key) {
                     const auto owner = owners_.find(key);
                     return owner != owners_.end() && owner->second != identity;
                   });
}

}  // namespace linefall::server
