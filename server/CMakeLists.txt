add_subdirectory(match)
add_subdirectory(arena)
add_subdirectory(lobby)
add_subdirectory(store)
add_subdirectory(host)

if(LINEFALL_SERVER)
  linefall_program(linefall-server SOURCES main.cpp LIBRARIES server_host common_text CLI11::CLI11)
endif()
