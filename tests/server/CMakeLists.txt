find_package(nlohmann_json REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(SQLiteCpp REQUIRED)

file(GLOB server_sources CONFIGURE_DEPENDS access/*.cpp app/*.cpp http/*.cpp net/*.cpp web/*.cpp)
linefall_test(server_test
  SOURCES ${server_sources}
  LIBRARIES server_app server_web common_config common_replay fmt::fmt test_process test_http test_raw_client nlohmann_json::nlohmann_json
            SQLiteCpp)
target_compile_definitions(server_test PRIVATE LINEFALL_SOURCE="${PROJECT_SOURCE_DIR}")

file(GLOB store_sources CONFIGURE_DEPENDS compete/*.cpp store/*.cpp)
linefall_test(store_test
  SOURCES ${store_sources}
  LIBRARIES server_store server_compete common_text test_process fmt::fmt SQLiteCpp)
