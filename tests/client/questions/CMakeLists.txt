linefall_test(questions_test
  SOURCES input_test.cpp reference_test.cpp
  LIBRARIES client_questions nlohmann_json::nlohmann_json)
