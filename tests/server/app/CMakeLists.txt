find_package(nlohmann_json REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(SQLiteCpp REQUIRED)

linefall_test(server_test
  LIBRARIES server_app server_web common_config test_process test_http test_raw_client nlohmann_json::nlohmann_json
            SQLiteCpp)
target_compile_definitions(server_test PRIVATE LINEFALL_SOURCE="${PROJECT_SOURCE_DIR}")
