find_package(GTest REQUIRED)
include(GoogleTest)

if(LINEFALL_QUICK_BUILD)
  linefall_header_set(test_headers ${code_headers} <gmock/gmock.h>)
  target_link_libraries(test_headers PRIVATE GTest::gmock)
  # Optimising a test takes far longer than it saves in running it.
  target_compile_options(test_headers PUBLIC -O0)
endif()

add_subdirectory(support)
add_subdirectory(common)
add_subdirectory(sim)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(tools)
add_subdirectory(fuzz)
add_subdirectory(threads)
add_subdirectory(web)

# These drive the programs with a shell, signals and X11.
if(WIN32)
  return()
endif()
add_subdirectory(e2e)

# Times under a sanitizer would mean nothing.
if(LINEFALL_DESKTOP AND NOT LINEFALL_SANITIZE)
  add_subdirectory(bench)
endif()
