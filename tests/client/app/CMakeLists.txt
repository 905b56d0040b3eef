linefall_test(app_test
  LIBRARIES client_app common_config common_fumen test_process)
