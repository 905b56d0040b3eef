// Rules to and from Protobuf, by way of the table of settings.
#pragma once

#include <optional>
#include <span>

#include "common/rules/presets.hpp"
#include "common/rules/rules.hpp"
#include "linefall/v1/room.pb.h"

namespace linefall {

// Lists every setting, so that `preset` is only a label.
v1::Rules rules_to_wire(const Rules& rules, std::string_view preset);

// What a client asks for: one of `presets`, with some settings changed. Throws SettingError.
Preset requested_rules(const v1::Rules& request, std::span<const Preset> presets);

// What a server announces. Nothing if this program cannot play by them.
std::optional<Rules> announced_rules(const v1::Rules& rules);

}  // namespace linefall
