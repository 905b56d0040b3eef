#include "common/bot/perft.hpp"

#include "common/bot/landings.hpp"

namespace linefall {
namespace {

constexpr Rules perft_rules{.kicks = Kicks::srs, .spins = Spins::none};

// A piece with no room to fall its first row is counted as blocked out, as Cobra counts it. The
// game itself lets it move.
bool can_enter(const Field& field, Shape shape) {
  const auto& c = field.columns;
  if ((c[3] | c[4] | c[5] | c[6]) < bit(flat_well.height - 1)) return true;
  return field.fits(spawned(shape, flat_well).cells + Cell{.y = -1});
}

// The sum of `count(field)` over the fields that `shape` can leave and that `next` can enter.
template <typename Count>
LINEFALL_INLINE std::uint64_t sum_over_landings(const Field& field, Shape shape, Shape next,
                                                Instructions instructions, Count count) {
  std::uint64_t total = 0;
  landings(field, shape, perft_rules, instructions).for_each([&](const Spot& spot) {
    Field after = field;
    after.place(spot);
    after.collapse(after.full_rows());
    if (can_enter(after, next)) total += count(after);
  });
  return total;
}

std::uint64_t sequences_from(const Field& field, std::span<const Shape> queue,
                             Instructions instructions) {
  const auto count_last = [&](const Field& last) -> std::uint64_t {
    return landings(last, queue.back(), perft_rules, instructions).count();
  };
  if (queue.size() == 1) return count_last(field);
  if (queue.size() == 2) {
    return run_with(instructions, [&] {
      return sum_over_landings(field, queue[0], queue[1], instructions, count_last);
    });
  }
  return sum_over_landings(field, queue[0], queue[1], instructions, [&](const Field& after) {
    return sequences_from(after, queue.subspan(1), instructions);
  });
}

}  // namespace

std::uint64_t perft(std::span<const Shape> queue, Instructions instructions) {
  return queue.empty() ? 1 : sequences_from({}, queue, instructions);
}

}  // namespace linefall
