linefall_test(ui_test
  SOURCES flash_test.cpp layout_test.cpp match_test.cpp menus_test.cpp text_test.cpp
  LIBRARIES client_ui common_text)
