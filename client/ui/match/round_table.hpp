// The table with a row for each round of a finished match.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "client/ui/model/name_marks.hpp"
#include "client/ui/toolkit/page.hpp"

namespace linefall::client::ui {

struct RoundTablePlayer {
  std::string name;
  unsigned team = 0;
  NameMark mark = NameMark::none;
};

struct RoundTable {
  const google::protobuf::RepeatedPtrField<v1::RoundResult>& rounds;
  std::map<std::uint32_t, RoundTablePlayer> players;  // By seat.
  std::vector<std::uint32_t> shown_seats;             // One or two, whose figures the rows have.
};

// `area` is in units of the stage.
void add_round_table(const Scene& scene, const RoundTable& table, const Rect& area, Page& page);

}  // namespace linefall::client::ui
