// A table on a compact stage, where a row that is too wide goes on over several lines.
#pragma once

#include <functional>
#include <span>

#include "client/ui/toolkit/menu_parts.hpp"

namespace linefall::client::ui {

// Adds the titles and all of `rows`. `add_buttons` gets a row's index among them, and a box of
// `buttons_width` at its right.
void add_compact_table(std::span<const Column> columns, std::span<const TableRow> rows,
                       const TableShape& shape, const std::function<void(int, Rect)>& add_buttons,
                       Page& page);

}  // namespace linefall::client::ui
