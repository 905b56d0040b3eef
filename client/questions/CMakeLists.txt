linefall_library(client_questions
  SOURCES attack.cpp field.cpp question.cpp scenario.cpp scenario_pieces.cpp scenario_setup.cpp
  PRIVATE common_rules nlohmann_json::nlohmann_json)
# Most of these files would each compile all of nlohmann-json.
set_target_properties(client_questions PROPERTIES UNITY_BUILD ON)
