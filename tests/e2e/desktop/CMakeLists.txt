linefall_test(desktop_test
  SOURCES desktop_test.cpp pit_test.cpp rooms_test.cpp settings_test.cpp
          sound_test.cpp viewer_test.cpp virtual_screen.cpp window_test.cpp
  LIBRARIES client_desktop client_net common_wire fmt::fmt test_process)
# For SFML's version.
target_include_directories(desktop_test PRIVATE $<TARGET_PROPERTY:client_desktop,INCLUDE_DIRECTORIES>)
linefall_program(count_draw_calls SOURCES count_draw_calls.cpp LIBRARIES client_desktop common_wire)
add_dependencies(desktop_test count_draw_calls linefall linefall-server)
