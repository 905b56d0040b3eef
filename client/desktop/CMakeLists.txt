find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)

# SFML 3 renamed its components and targets.
set(chosen_sfml_dir ${SFML_DIR})
find_package(SFML 3 QUIET COMPONENTS Audio Graphics)
if(SFML_FOUND)
  set(sfml_libraries SFML::Audio SFML::Graphics)
else()
  set(SFML_DIR ${chosen_sfml_dir} CACHE PATH "" FORCE)  # The search that failed has cleared it.
  find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics window system)
  find_package(OpenAL REQUIRED)
  set(sfml_libraries sfml-audio sfml-graphics ${OPENAL_LIBRARY})
  include_directories(SYSTEM ${OPENAL_INCLUDE_DIR})
endif()

linefall_library(client_desktop EXCEPT command_line.cpp
  PUBLIC client_app client_net
  PRIVATE common_config common_files common_text Threads::Threads ${sfml_libraries})

if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(client_desktop PRIVATE X11::X11)
  target_compile_definitions(client_desktop PRIVATE LINEFALL_X11)
endif()
# Xlib's macros (None, Status) would break any file that followed it in a unity build.
set_source_files_properties(display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

linefall_program(linefall
  SOURCES main.cpp command_line.cpp
  LIBRARIES client_desktop common_text common_wire CLI11::CLI11)
linefall_windows_resources(linefall "Linefall")
if(WIN32)
  set_target_properties(linefall PROPERTIES WIN32_EXECUTABLE ON)
  target_link_libraries(client_desktop PRIVATE common_system)
endif()
