find_package(spdlog REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(SQLiteCpp REQUIRED)

linefall_library(server_store
  PUBLIC server_access spdlog::spdlog
  PRIVATE server_compete common_files common_text fmt::fmt SQLiteCpp)
set_target_properties(server_store PROPERTIES UNITY_BUILD ON)
