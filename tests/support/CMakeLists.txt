find_package(nlohmann_json REQUIRED)

linefall_library(test_process SOURCES delaying_proxy.cpp process.cpp server_process.cpp temp_folder.cpp)
target_compile_definitions(test_process PRIVATE LINEFALL_PROGRAMS="${PROJECT_BINARY_DIR}/bin")
set_target_properties(test_process PROPERTIES UNITY_BUILD ON)

linefall_library(test_raw_client SOURCES raw_client.cpp PUBLIC client_core common_net)

linefall_library(test_http SOURCES byte_stream.cpp http_get.cpp PUBLIC nlohmann_json::nlohmann_json
                 PRIVATE server_http)

linefall_library(test_allocations SOURCES allocations.cpp)
