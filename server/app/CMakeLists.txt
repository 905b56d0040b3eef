linefall_library(server_app
  SOURCES ban_file.cpp server.cpp
  PUBLIC server_net server_store
  PRIVATE common_config common_files common_text fmt::fmt)

# What a server inside a client has no use for.
if(LINEFALL_SERVER)
  target_sources(server_app PRIVATE
    certificate_warnings.cpp config.cpp loaded_config.cpp logs.cpp offered_presets.cpp
    reload_signal.cpp reloader.cpp)
  target_link_libraries(server_app PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)

  linefall_program(linefall-server
    SOURCES main.cpp
    LIBRARIES server_app server_web common_text CLI11::CLI11)
endif()
