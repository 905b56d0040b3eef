linefall_test(ui_test
  SOURCES fields_test.cpp flash_test.cpp layout_test.cpp match_test.cpp menus_test.cpp text_test.cpp
          doors_test.cpp match_menu_test.cpp room_test.cpp rules_screen_test.cpp rated_test.cpp solo_fumen_test.cpp
          caster_test.cpp records_test.cpp chart_test.cpp watching_test.cpp
          absence_test.cpp name_marks_test.cpp set_result_test.cpp typing_test.cpp
          formats_test.cpp pit_test.cpp settings_screen_test.cpp
  LIBRARIES client_ui common_fumen common_text common_wire)
