#include "client/ui/board/flash.hpp"

#include <algorithm>
#include <bit>

namespace linefall::client::ui {

FlashLook flash_look(const Flash& flash, Tick tick, const Well& well, Cell cell) {
  if (!has_bit(flash.layers, cell.y)) return FlashLook::plain;
  const std::int64_t length = std::int64_t{flash.end} - flash.start;
  const std::int64_t elapsed = std::max<std::int64_t>(std::int64_t{tick} - flash.start, 0);
  if (4 * elapsed >= 3 * length) return FlashLook::gone;

  // Each layer sets off when the sweep is a third of the way along the one under it.
  const int lag = well.layer_cells() / 3;
  const int layers_under = std::popcount(flash.layers & (bit(cell.y) - 1));
  const int step = well.index_in_layer(cell) + lag * layers_under;
  const int steps = well.layer_cells() + lag * (std::popcount(flash.layers) - 1);
  return step * length < 2 * (elapsed + 1) * steps ? FlashLook::white : FlashLook::plain;
}

float flash_fade(const Flash& flash, Tick tick, Cell cell) {
  if (!has_bit(flash.layers, cell.y)) return 0;
  const float length =
      std::max(static_cast<float>(flash.end) - static_cast<float>(flash.start), 1.0F);
  const float elapsed = static_cast<float>(tick) - static_cast<float>(flash.start);
  return std::clamp(4 * elapsed / (3 * length), 0.0F, 1.0F);
}

}  // namespace linefall::client::ui
