find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

linefall_library(client_cli EXCEPT commands/command_line.cpp
  PUBLIC tools_tbp client_net common_bot tools_arena
  PRIVATE tools_scenario common_config common_system common_text fmt::fmt nlohmann_json::nlohmann_json)
# Each of these small files would otherwise pay for the protocol's headers again.
set_target_properties(client_cli PROPERTIES UNITY_BUILD ON)

linefall_program(linefall-cli
  SOURCES commands/command_line.cpp main.cpp
  LIBRARIES client_cli tools_load tools_scenario common_system common_text CLI11::CLI11)
linefall_windows_resources(linefall-cli "Linefall headless client")
