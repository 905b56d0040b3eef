find_package(nlohmann_json REQUIRED)

linefall_test(cli_test LIBRARIES client_cli tools_load common_text nlohmann_json::nlohmann_json)
# A program of their own would cost more to build than these do.
target_sources(cli_test PRIVATE ../../tools/load/figures_test.cpp ../../tools/tbp/protocol_test.cpp)
if(WIN32)
  target_link_libraries(cli_test PRIVATE test_process)
  add_dependencies(cli_test linefall-cli linefall-server)
endif()
