find_package(nlohmann_json REQUIRED)

linefall_library(test_sockets SOURCES sockets.cpp)

linefall_library(test_process
  SOURCES delaying_proxy.cpp process.cpp process_posix.cpp process_windows.cpp server_process.cpp
          temp_folder.cpp
  PUBLIC test_sockets)
target_compile_definitions(test_process PRIVATE
  LINEFALL_PROGRAMS="${PROJECT_BINARY_DIR}/bin" LINEFALL_PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}")
if(WIN32)
  target_link_libraries(test_sockets PRIVATE ws2_32)
  target_link_libraries(test_process PRIVATE common_system)
  linefall_program(press_ctrl_c SOURCES press_ctrl_c_windows.cpp)
  add_dependencies(test_process press_ctrl_c)
endif()
set_target_properties(test_process PROPERTIES UNITY_BUILD ON)

linefall_library(test_raw_client SOURCES raw_client.cpp PUBLIC client_core common_net)

linefall_library(test_http SOURCES byte_stream.cpp http_get.cpp PUBLIC nlohmann_json::nlohmann_json
                 PRIVATE server_http test_sockets)

linefall_library(test_allocations SOURCES allocations.cpp)
