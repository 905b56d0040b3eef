// A piece's cells in the one order that hashes and answers use: by y, then z, then x.
#pragma once

#include <algorithm>

#include "common/rules/well.hpp"

namespace linefall {

constexpr Cells in_order(Cells cells) {
  // With std::sort, g++ 12 warns about a branch for ranges longer than Cells can be.
  std::partial_sort(cells.begin(), cells.end(), cells.end());
  return cells;
}

}  // namespace linefall
