#include "server/access/reserved_names.hpp"

#include <optional>

#include "common/wire/limits.hpp"
#include "server/access/numbered_name.hpp"

namespace linefall::server {
namespace {

constexpr std::size_t last_small_number = 20;
constexpr std::size_t largest_room_number = std::size_t{2} * max_members;
constexpr std::size_t large_numbers = 1'000'000;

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

std::string name_after_match(const NamedPlayer& player, const std::string& played_as,
                             const std::function<bool(const std::string&)>& is_anothers) {
  // Neither a second window, which a room numbers, nor a fresh profile is a wish for a new name.
  const bool is_unchosen = is_numbered_form(played_as, player.name) ||
                           played_as == default_player_name ||
                           is_numbered_form(played_as, default_player_name);
  if (!player.name.empty() && is_unchosen) return player.name;
  // The name was free when they came, but another key may have finished with it since.
  return free_name(player, played_as, is_anothers);
}

void ReservedNames::enter(const NamedPlayer& player) {
  const std::scoped_lock lock(mutex_);
  std::string& name = names_[player.identity];
  if (name == player.name) return;
  if (!name.empty()) count(name, -1);
  name = player.name;
  count(name, 1);
}

NameChoice ReservedNames::choose(const std::string& identity, const std::string& wanted) const {
  NameChoice choice{name_for(identity, wanted)};
  const std::string own = name_of(identity);
  // A long name is shortened further for each digit.
  for (const std::size_t sample : {2, 20, 200, 2000}) {
    const std::string stem =
        NameKeys(split_number(with_number(choice.name, sample)).stem).keys.front();
    const std::scoped_lock lock(mutex_);
    const auto found = numbers_.find(stem);
    if (found == numbers_.end()) continue;
    for (const auto& [number, holders] : found->second) {
      if (holders > 0) choice.reserved_numbers.insert(number);
    }
  }
  if (is_numbered_form(own, choice.name)) choice.reserved_numbers.erase(split_number(own).number);
  return choice;
}

std::string ReservedNames::name_for(const std::string& identity, const std::string& wanted) const {
  return free_name({identity, name_of(identity)}, wanted,
                   [&](const std::string& name) { return is_anothers(identity, name); });
}

bool ReservedNames::is_anothers(const std::string& identity, const std::string& name) const {
  const NameKeys keys(name);
  const std::scoped_lock lock(mutex_);
  std::optional<NameKeys> own;
  if (const auto found = names_.find(identity); found != names_.end()) own.emplace(found->second);
  for (std::size_t kind = 0; kind < NameKeys::count; ++kind) {
    const std::string& key = keys.keys[kind];
    const auto holders = counts_[kind].find(key);
    const int own_holders = own && own->keys[kind] == key ? 1 : 0;
    if (holders != counts_[kind].end() && holders->second > own_holders) return true;
  }
  return false;
}

std::string ReservedNames::name_of(const std::string& identity) const {
  const std::scoped_lock lock(mutex_);
  const auto found = names_.find(identity);
  return found == names_.end() ? "" : found->second;
}

void ReservedNames::count(const std::string& name, int change) {
  if (const auto [stem, number] = split_number(name); number >= 2 && number <= largest_room_number)
    numbers_[NameKeys(stem).keys.front()][number] += change;
  const NameKeys keys(name);
  for (std::size_t kind = 0; kind < NameKeys::count; ++kind) {
    counts_[kind][keys.keys[kind]] += change;
    if (counts_[kind][keys.keys[kind]] == 0) counts_[kind].erase(keys.keys[kind]);
  }
}

}  // namespace linefall::server
