find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)

linefall_library(server_app
  PUBLIC server_net
  PRIVATE common_config common_text fmt::fmt nlohmann_json::nlohmann_json
          tomlplusplus::tomlplusplus)

linefall_program(linefall-server
  SOURCES main.cpp
  LIBRARIES server_app server_web common_system common_text CLI11::CLI11)
linefall_windows_resources(linefall-server "Linefall server")
