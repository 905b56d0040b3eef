// The flash: how each cell of a full layer looks between the lock and the collapse.
#pragma once

#include <cstdint>

#include "common/view/board_view.hpp"

namespace linefall::client::ui {

enum class FlashLook : std::uint8_t { plain, white, gone };

// In the first half the white sweeps along each layer, the lowest first. It stays for the third
// quarter. In the last quarter the layers are gone, though nothing above them has fallen yet.
FlashLook flash_look(const Flash& flash, Tick tick, const Well& well, Cell cell);

// In place of the white: how far a cell has faded, from 0 until it reaches 1 and is gone.
float flash_fade(const Flash& flash, Tick tick, Cell cell);

}  // namespace linefall::client::ui
