cmake_minimum_required(VERSION 3.22)
project(linefall VERSION 0.1.0 LANGUAGES CXX)

option(LINEFALL_DESKTOP "Build the desktop client, which needs SFML" ON)
option(LINEFALL_TESTS "Build the tests" ON)
option(LINEFALL_WERROR "Treat warnings as errors" OFF)
option(LINEFALL_QUICK_BUILD "Precompile headers, and leave most tests unoptimised" OFF)
option(LINEFALL_FUZZ "Build the libFuzzer programs, which need clang" OFF)
set(LINEFALL_SANITIZE "" CACHE STRING "Value for -fsanitize, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(proto)
linefall_build_quickly(linefall_proto code_headers)
add_subdirectory(common)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(tools)

include(cmake/install.cmake)
include(cmake/packages.cmake)

if(LINEFALL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
