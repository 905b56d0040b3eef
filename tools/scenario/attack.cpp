// `linefall-cli attack`: what a sequence of locks sends.

#include <nlohmann/json.hpp>

#include "common/rules/attack.hpp"
#include "common/rules/enum_names.hpp"
#include "tools/scenario/commands.hpp"
#include "tools/scenario/json_lines.hpp"

namespace linefall::scenario {
namespace {

constexpr std::size_t max_locks = 10'000;

Clear read_clear(const Field& lock) {
  constexpr int most_lines = 4;
  Clear clear{.lines = lock.member("lines").whole(0, most_lines)};
  if (const auto spin = lock.find("spin")) clear.spin = static_cast<Spin>(spin->choice(spin_words));
  if (const auto perfect = lock.find("perfect")) clear.perfect = perfect->flag();
  if (const auto garbage = lock.find("garbage_row")) clear.garbage_row = garbage->flag();
  if (clear.spin == Spin::full && clear.lines == most_lines) {
    lock.refuse("is a full spin of four rows, but a T covers at most three");
  }
  return clear;
}

nlohmann::json run_attack(const Field& request) {
  const Rules rules = rules_of(request);
  Streaks streaks;
  auto packets = nlohmann::json::array();
  for (const Field& lock : request.member("locks").items(max_locks)) {
    const Packets sent = attack_of(read_clear(lock), streaks, rules, rules.attack_multiplier);
    packets.push_back(std::vector<int>(sent.begin(), sent.end()));
  }
  return {{"packets", packets}};
}

}  // namespace

int run_attacks(std::istream& in, std::ostream& out) { return run_lines(in, out, run_attack); }

}  // namespace linefall::scenario
