// The rows of the rules screen: those of the room itself, and one for each setting that applies.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/ui/toolkit/widget.hpp"

namespace linefall::client::ui {

struct RuleRow {
  std::string name;  // Also its widget's id.
  std::string help;
  Stepper stepper;          // It edits the Form's draft.
  bool is_changed = false;  // From the preset.
};

std::vector<RuleRow> room_rows(const SetupDraft& draft, const Scene& scene);
std::vector<RuleRow> setting_rows(const SetupDraft& draft, const Scene& scene);

}  // namespace linefall::client::ui
