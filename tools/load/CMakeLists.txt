find_package(nlohmann_json REQUIRED)

linefall_library(tools_load
  SOURCES metrics_text.cpp plan.cpp player.cpp report.cpp
  PUBLIC client_core common_bot common_net
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
if(LINEFALL_SERVER AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_sources(tools_load PRIVATE client_pool.cpp echo_server.cpp run.cpp server_process.cpp)
  target_include_directories(tools_load SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})
  target_compile_definitions(tools_load PRIVATE ASIO_NO_DEPRECATED)
  target_link_libraries(tools_load PRIVATE tools_tbp server_http)
else()
  target_sources(tools_load PRIVATE run_unsupported.cpp)
endif()
set_target_properties(tools_load PROPERTIES UNITY_BUILD ON)
