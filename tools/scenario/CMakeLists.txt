find_package(nlohmann_json REQUIRED)

linefall_library(tools_scenario
  PRIVATE common_rules common_text nlohmann_json::nlohmann_json)
# Most of these files would each compile all of nlohmann-json.
set_target_properties(tools_scenario PROPERTIES UNITY_BUILD ON)
