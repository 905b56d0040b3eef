linefall_test(app_test
  SOURCES frames_test.cpp game_test.cpp rejoin_test.cpp preset_shelf_test.cpp records_desk_test.cpp released_profile_test.cpp settings_keeper_test.cpp viewer_test.cpp
  LIBRARIES client_app common_config common_fumen test_process)
