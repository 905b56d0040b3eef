linefall_test(preferences_test
  SOURCES preferences_file_test.cpp
  LIBRARIES client_preferences test_process)
