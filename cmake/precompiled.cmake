# Makes a build from nothing quicker. Parsing the standard library, Protobuf and GoogleTest is over
# a third of the work on a unit, so that is done once. The lint and dev presets do without, and so
# notice a missing #include.

set(code_headers
  <algorithm> <array> <atomic> <chrono> <condition_variable> <deque> <filesystem> <fstream>
  <functional> <map> <memory> <mutex> <optional> <random> <ranges> <set> <span> <sstream> <string>
  <thread> <unordered_map> <variant> <vector>
  <google/protobuf/generated_message_util.h> <google/protobuf/extension_set.h>
  <google/protobuf/io/coded_stream.h> <google/protobuf/repeated_field.h>)

function(linefall_header_set name)
  set(empty ${PROJECT_BINARY_DIR}/${name}.cpp)
  file(CONFIGURE OUTPUT ${empty} CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${empty})
  find_package(Protobuf REQUIRED)
  target_link_libraries(${name} PRIVATE protobuf::libprotobuf-lite)
  # It changes a predefined macro, so g++ refuses the headers unless both sides have it.
  target_compile_options(${name} PUBLIC -Wpedantic)
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

if(LINEFALL_QUICK_BUILD)
  linefall_header_set(code_headers ${code_headers})
endif()

# Gives `target` the headers and the options of `code_headers` or `test_headers`.
function(linefall_build_quickly target header_set)
  if(LINEFALL_QUICK_BUILD)
    target_precompile_headers(${target} REUSE_FROM ${header_set})
    target_compile_options(${target} PRIVATE
      $<TARGET_PROPERTY:${header_set},INTERFACE_COMPILE_OPTIONS>)
  endif()
endfunction()
