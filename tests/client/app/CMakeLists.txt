find_package(SDL2 CONFIG REQUIRED)

linefall_test(app_test
  LIBRARIES client_desktop common_config common_fumen test_process SDL2::SDL2)
