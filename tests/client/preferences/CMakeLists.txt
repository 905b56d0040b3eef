linefall_test(preferences_test
  LIBRARIES client_preferences test_process)
