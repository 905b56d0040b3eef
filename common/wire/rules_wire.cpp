#include "common/wire/rules_wire.hpp"

#include "common/rules/settings.hpp"

namespace linefall {
namespace {

Rules with_settings(Rules rules, const v1::Rules& changes) {
  for (const v1::Setting& setting : changes.settings()) {
    change_setting(rules, setting.name(), setting.value());
  }
  check_consistent(rules);
  return rules;
}

}  // namespace

v1::Rules rules_to_wire(const Rules& rules, std::string_view preset) {
  v1::Rules out;
  out.set_version(rules_version);
  out.set_preset(std::string(preset));
  for (const Setting& setting : all_settings()) {
    v1::Setting& added = *out.add_settings();
    added.set_name(std::string(setting.name));
    added.set_value(setting.text_of(setting.get(rules)));
  }
  return out;
}

Preset requested_rules(const v1::Rules& request, std::span<const Preset> presets) {
  const Preset& base =
      preset_named(request.preset().empty() ? default_preset : request.preset(), presets);
  return {base.name, with_settings(base.rules, request)};
}

std::optional<Rules> announced_rules(const v1::Rules& rules) {
  if (rules.version() != rules_version) return std::nullopt;
  try {
    return with_settings({}, rules);
  } catch (const SettingError&) {
    return std::nullopt;
  }
}

}  // namespace linefall
