find_package(nlohmann_json REQUIRED)

linefall_test(scenario_test
  LIBRARIES tools_scenario nlohmann_json::nlohmann_json)
