linefall_test(scenario_test
  LIBRARIES tools_scenario nlohmann_json::nlohmann_json)
