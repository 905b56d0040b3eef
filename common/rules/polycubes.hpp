// The pit's shapes: every way to join one to five cubes, mirror images counted apart.
// Their order, boxes and starting orientations are part of the rules' version.
#pragma once

#include <string>
#include <vector>

#include "common/rules/rules.hpp"
#include "common/rules/well.hpp"

namespace linefall {

struct Polycube {
  std::string name;  // "4.3" is the third shape of four cubes.
  Cell extent;       // Lying as flat as it can, and no deeper than it is wide.
  Cells cells;       // As near the middle of its box as whole cells allow.

  int box() const { return extent.x; }
  bool belongs_to(PieceSet set) const;
};

const std::vector<Polycube>& all_polycubes();

}  // namespace linefall
