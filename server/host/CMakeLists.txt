linefall_library(server_host
  SOURCES ban_file.cpp gate.cpp lan_beacon.cpp server.cpp switchboard.cpp threaded_runtime.cpp
  PUBLIC common_net server_lobby server_store spdlog::spdlog
  PRIVATE common_config common_files common_text fmt::fmt)

# What a server inside a client has no use for.
if(LINEFALL_SERVER)
  target_sources(server_host PRIVATE
    api_json.cpp api_routes.cpp bounded_http.cpp config.cpp descriptors.cpp http_api.cpp logs.cpp
    metrics.cpp offered_presets.cpp
    certificate_warnings.cpp loaded_config.cpp reload_signal.cpp reloader.cpp)
  target_link_libraries(server_host PRIVATE
    httplib::httplib nlohmann_json::nlohmann_json PkgConfig::prometheus
    tomlplusplus::tomlplusplus)
endif()
