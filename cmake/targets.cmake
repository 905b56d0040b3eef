# How every library, program and test of the project is declared.

if(LINEFALL_SANITIZE)
  # The vptr check opens a pipe, and so cries wolf in the test that uses up every file descriptor.
  add_compile_options(-fsanitize=${LINEFALL_SANITIZE} -fno-sanitize=vptr -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${LINEFALL_SANITIZE})
endif()

if(LINEFALL_SANITIZE STREQUAL "thread" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-tsan)  # It warns of each of Asio's fences.
endif()
if(LINEFALL_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/windows.cmake)
include(cmake/precompiled.cmake)

add_library(linefall_options INTERFACE)
target_include_directories(linefall_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(linefall_options INTERFACE LINEFALL_VERSION="${PROJECT_VERSION}")
# Indexes are ints throughout, so sign conversion is left alone; so is a designated
# initializer that leaves fields at their defaults.
target_compile_options(linefall_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
  -Wno-missing-field-initializers $<$<BOOL:${LINEFALL_WERROR}>:-Werror>)

# A target that names no SOURCES has every .cpp file in and below its folder, but for main.cpp and
# those under EXCEPT. Either way, *_windows.cpp, *_posix.cpp and *_x11.cpp are for that system only.
macro(linefall_default_sources)
  if(NOT ARG_SOURCES)
    file(GLOB_RECURSE ARG_SOURCES CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    list(REMOVE_ITEM ARG_SOURCES main.cpp ${ARG_EXCEPT})
  endif()
  if(WIN32)
    list(FILTER ARG_SOURCES EXCLUDE REGEX "_(posix|x11)[.]cpp$")
    # The macros of windows.h would break the files that follow in a unity build.
    set(with_windows_h ${ARG_SOURCES})
    list(FILTER with_windows_h INCLUDE REGEX "_windows[.]cpp$")
    set_property(SOURCE ${with_windows_h} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
  elseif(APPLE OR EMSCRIPTEN)
    list(FILTER ARG_SOURCES EXCLUDE REGEX "_(windows|x11)[.]cpp$")
  else()
    list(FILTER ARG_SOURCES EXCLUDE REGEX "_windows[.]cpp$")
  endif()
endmacro()

# linefall_library(NAME [SOURCES ... | EXCEPT ...] [PUBLIC ...] [PRIVATE ...])
function(linefall_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;EXCEPT;PUBLIC;PRIVATE" ${ARGN})
  linefall_default_sources()
  add_library(${name} STATIC ${ARG_SOURCES})
  target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE linefall_options ${ARG_PRIVATE})
  linefall_build_quickly(${name} code_headers)
endfunction()

# linefall_program(NAME [UNOPTIMISED] [SOURCES ...] LIBRARIES ...)
function(linefall_program name)
  cmake_parse_arguments(ARG "UNOPTIMISED" "" "SOURCES;LIBRARIES" ${ARGN})
  linefall_default_sources()
  add_executable(${name} ${ARG_SOURCES})
  target_link_libraries(${name} PRIVATE linefall_options ${ARG_LIBRARIES})
  if(ARG_UNOPTIMISED)
    linefall_build_quickly(${name} test_headers)
  else()
    linefall_build_quickly(${name} code_headers)
  endif()
endfunction()

# linefall_test(NAME [OPTIMISED] [SOURCES ...] LIBRARIES ...)
# OPTIMISED is for a test that spends long in its own code.
function(linefall_test name)
  cmake_parse_arguments(ARG "OPTIMISED" "" "" ${ARGN})
  if(ARG_OPTIMISED)
    linefall_program(${name} ${ARG_UNPARSED_ARGUMENTS})
  else()
    linefall_program(${name} UNOPTIMISED ${ARGN})
  endif()
  target_link_libraries(${name} PRIVATE GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name} PRIVATE LINEFALL_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
  linefall_windows_resources(${name} "Linefall test")
  # GoogleTest's headers cost more to compile than most test files, so each test is one unit.
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin UNITY_BUILD ON)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
