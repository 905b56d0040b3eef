find_package(nlohmann_json REQUIRED)

linefall_test(headless_test
  LIBRARIES tools_tbp common_replay test_http test_process test_raw_client nlohmann_json::nlohmann_json)
add_dependencies(headless_test linefall-cli linefall-server)
