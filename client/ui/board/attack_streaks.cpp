#include "client/ui/board/attack_streaks.hpp"

#include <algorithm>
#include <cmath>

namespace linefall::client::ui {
namespace {

constexpr std::chrono::duration<float> streak_time = std::chrono::milliseconds{450};
constexpr int streak_segments = 16;

struct Arc {
  Point from;
  Point to;

  float length() const { return std::hypot(to.x - from.x, to.y - from.y); }
  // `share` runs from 0 to 1. It bows upward, like something thrown.
  Point at(float share) const {
    return from + (to - from) * share - Point{0, share * (1 - share) * length() / 2};
  }
  Point normal_at(float share) const {
    const Point along = at(share + 0.01F) - at(share);
    return Point{-along.y, along.x} * (1 / std::hypot(along.x, along.y));
  }
};

Point source_of(const SeatView& sender, const WellPlace& well) {
  if (!sender.notable_lock || sender.notable_lock->lock.cells.empty()) return well.box.centre();
  return {well.box.centre().x, well.box_of(sender.notable_lock->lock.cells.front()).centre().y};
}

Point target_of(const SeatView& victim, const BoardPlace& place) {
  const int filled = std::min(victim.board.waiting_rows(), max_layers) * place.well.layer;
  Rect meter = place.meter;
  return meter.cut_bottom(std::clamp(filled, 0, meter.height)).centre();
}

// It is brightest along its middle and at its head, and clear at its edges, which smooths them.
void draw_ribbon(const Arc& arc, float tail, float head, float width, Colour colour,
                 DrawList& list) {
  const auto rib = [&](int index, float side) {
    const float strength = static_cast<float>(index) / streak_segments;
    const float share = std::lerp(tail, head, strength);
    const float reach = index == streak_segments ? 0 : side * width * strength;
    return Vertex{arc.at(share) + arc.normal_at(share) * reach,
                  faded(colour, side == 0 ? strength : 0)};
  };
  for (int index = 0; index < streak_segments; ++index) {
    for (const float side : {-1.0F, 1.0F}) {
      list.quad(rib(index, 0), rib(index + 1, 0), rib(index + 1, side), rib(index, side));
    }
  }
}

}  // namespace

void draw_streaks(const RoundView& round, std::span<const BoardPlace> places, Time now,
                  Canvas& canvas) {
  const auto is_seat = [&](int seat) { return seat >= 0 && seat < std::ssize(places); };
  for (const AttackView& attack : round.attacks) {
    const float age = (now - attack.received_at) / streak_time;
    const int from = attack.from_seat.value_or(-1);
    if (age <= 0 || age >= 1 || !is_seat(from) || !is_seat(attack.to_seat)) continue;

    // In a crowd, attacks between others would hide the board that is being played.
    const bool is_minor =
        places[from].detail == Detail::well && places[attack.to_seat].detail == Detail::well;
    if (is_minor) continue;

    const Arc arc{source_of(round.seats[from], places[from].well),
                  target_of(round.seats[attack.to_seat], places[attack.to_seat])};
    if (arc.length() < 1) continue;
    const float head = std::min(age * 1.6F, 1.0F);
    const float tail = age * age;
    const int cell = std::max(places[from].well.cell, places[attack.to_seat].well.cell);
    const float width = static_cast<float>(cell * (4 + std::min(attack.rows, 8))) / 16;
    draw_ribbon(arc, tail, head, width, canvas.theme.warning, canvas.list);
    draw_ribbon(arc, tail, head, width / 3, canvas.theme.flash, canvas.list);
  }
}

}  // namespace linefall::client::ui
