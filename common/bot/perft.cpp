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

std::uint64_t sequences_from(const Field& field, std::span<const Shape> queue,
                             Instructions instructions) {
  const Landings found = landings(field, queue.front(), perft_rules, instructions);
  if (queue.size() == 1) return found.count();
  std::uint64_t total = 0;
  found.for_each([&](const Spot& spot) {
    Field next = field;
    next.place(spot);
    next.collapse(next.full_rows());
    if (!can_enter(next, queue[1])) return;
    // Nearly all calls would be for the last piece, which is only counted.
    total += queue.size() == 2 ? landings(next, queue[1], perft_rules, instructions).count()
                               : sequences_from(next, queue.subspan(1), instructions);
  });
  return total;
}

}  // namespace

std::uint64_t perft(std::span<const Shape> queue, Instructions instructions) {
  return queue.empty() ? 1 : sequences_from({}, queue, instructions);
}

}  // namespace linefall
