// Steppers that walk through a setting's range or a list of presets.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "client/ui/toolkit/widget.hpp"
#include "common/rules/presets.hpp"
#include "common/rules/settings.hpp"

namespace linefall::client::ui {

// Only the setting's name and range matter, so it need not be one of the rules. A number can also
// be typed. `step` is how far an arrow moves it.
Stepper setting_stepper(const Words& words, const Setting& setting, int value,
                        const std::function<Command(int)>& choose, int step = 1);

Stepper preset_stepper(const Words& words, std::span<const Preset> presets,
                       const std::string& chosen,
                       const std::function<Command(const Preset&)>& choose);

}  // namespace linefall::client::ui
