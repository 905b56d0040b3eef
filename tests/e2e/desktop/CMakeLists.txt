linefall_test(desktop_test
  SOURCES desktop_test.cpp pit_test.cpp rooms_test.cpp settings_test.cpp
          sound_test.cpp virtual_screen.cpp
  LIBRARIES client_link client_ui common_wire fmt::fmt test_process)
add_dependencies(desktop_test linefall linefall-server)
